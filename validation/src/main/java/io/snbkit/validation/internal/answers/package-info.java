/** Holds the answers of two sides, and compares them by the LDBC driver's rules. */
@NullMarked
package io.snbkit.validation.internal.answers;

import org.jspecify.annotations.NullMarked;
