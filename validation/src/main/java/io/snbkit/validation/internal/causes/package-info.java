/** Traces a mismatch back to an earlier update that failed. */
@NullMarked
package io.snbkit.validation.internal.causes;

import org.jspecify.annotations.NullMarked;
