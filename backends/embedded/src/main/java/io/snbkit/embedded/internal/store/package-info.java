/**
 * The graph in memory: dense vertex numbers, property columns and date-ordered neighbour arrays.
 *
 * <p>Everything here assumes one writer at a time, which only adds. A reader takes no lock. It
 * learns a commit stamp first, and then sees all that was written up to that stamp.
 */
@NullMarked
package io.snbkit.embedded.internal.store;

import org.jspecify.annotations.NullMarked;
