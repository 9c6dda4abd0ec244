/** Loads, counts and resets a graph with the statements in {@code graph/}. */
@NullMarked
package io.snbkit.queries.internal.graph;

import org.jspecify.annotations.NullMarked;
