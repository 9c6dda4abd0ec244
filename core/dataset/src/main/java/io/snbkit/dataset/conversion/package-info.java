/** Writes a data set again in another form. Not public API. */
@NullMarked
package io.snbkit.dataset.conversion;

import org.jspecify.annotations.NullMarked;
