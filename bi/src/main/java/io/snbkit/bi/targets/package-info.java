/** Runs the BI workload's statements on a database. Not public API. */
@NullMarked
package io.snbkit.bi.targets;

import org.jspecify.annotations.NullMarked;
