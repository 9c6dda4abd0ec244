/** A run's result as text, JSON and test cases. Not public API. */
@NullMarked
package io.snbkit.workload.report;

import org.jspecify.annotations.NullMarked;
