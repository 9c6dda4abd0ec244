/** The schedule, the threads that follow it, and the result files. Not public API. */
@NullMarked
package io.snbkit.workload.internal;

import org.jspecify.annotations.NullMarked;
