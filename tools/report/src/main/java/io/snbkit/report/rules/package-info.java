/** An audit's rules in any workload, and how they add up to a verdict. Not public API. */
@NullMarked
package io.snbkit.report.rules;

import org.jspecify.annotations.NullMarked;
