/** Finds out by reads alone whether a backend holds a data set. */
@NullMarked
package io.snbkit.dataset.internal.check;

import org.jspecify.annotations.NullMarked;
