/**
 * Chooses substitution parameters for a graph, so that the runs of a query do similar work and have
 * answers. Not public API.
 */
@NullMarked
package io.snbkit.dataset.parameters;

import org.jspecify.annotations.NullMarked;
