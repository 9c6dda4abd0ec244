/** Compares BI answers and row counts. Not public API. */
@NullMarked
package io.snbkit.bi.validation;

import org.jspecify.annotations.NullMarked;
