/** The 21 reads, one class each. Each works on one snapshot. */
@NullMarked
package io.snbkit.embedded.internal.query;

import org.jspecify.annotations.NullMarked;
