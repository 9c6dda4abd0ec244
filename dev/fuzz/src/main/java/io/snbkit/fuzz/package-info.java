/** What {@code dev/fuzz/run} feeds to Jazzer: every parser of ours, each with a sound input. */
@NullMarked
package io.snbkit.fuzz;

import org.jspecify.annotations.NullMarked;
