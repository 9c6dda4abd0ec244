/** Turns durations into the counts of a run, and searches for its time compression ratio. */
@NullMarked
package io.snbkit.audit.internal.tuning;

import org.jspecify.annotations.NullMarked;
