/** Tells one data set from another, in files and in a backend. Not public API. */
@NullMarked
package io.snbkit.dataset.identity;

import org.jspecify.annotations.NullMarked;
