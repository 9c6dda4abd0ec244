/** A small graph that is built around the fine points of the 29 operations. */
@NullMarked
package io.snbkit.dataset.internal.edgecases;

import org.jspecify.annotations.NullMarked;
