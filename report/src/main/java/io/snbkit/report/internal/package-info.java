/** Reads a run's result files and judges them. Not public API. */
@NullMarked
package io.snbkit.report.internal;

import org.jspecify.annotations.NullMarked;
