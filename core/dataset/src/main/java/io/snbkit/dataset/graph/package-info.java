/** Reads, samples and writes the graph's files, in any of Datagen's layouts. Not public API. */
@NullMarked
package io.snbkit.dataset.graph;

import org.jspecify.annotations.NullMarked;
