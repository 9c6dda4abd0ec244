/**
 * Finds the graph, the update streams and the parameters in a data set's folders. Not public API.
 */
@NullMarked
package io.snbkit.dataset.layout;

import org.jspecify.annotations.NullMarked;
