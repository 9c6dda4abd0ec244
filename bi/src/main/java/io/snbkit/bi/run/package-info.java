/** Runs the power batch and the throughput batches. Not public API. */
@NullMarked
package io.snbkit.bi.run;

import org.jspecify.annotations.NullMarked;
