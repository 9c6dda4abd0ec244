/** The comparison of a run with an earlier one, whatever its figures. Not public API. */
@NullMarked
package io.snbkit.report.baseline;

import org.jspecify.annotations.NullMarked;
