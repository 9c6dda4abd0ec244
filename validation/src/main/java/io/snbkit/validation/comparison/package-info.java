/** Compares two answers by the LDBC driver's rules. Not public API. */
@NullMarked
package io.snbkit.validation.comparison;

import org.jspecify.annotations.NullMarked;
