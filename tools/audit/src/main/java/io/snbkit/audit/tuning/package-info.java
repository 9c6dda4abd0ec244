/** Plans a run's counts, and searches for its time compression ratio. Not public API. */
@NullMarked
package io.snbkit.audit.tuning;

import org.jspecify.annotations.NullMarked;
