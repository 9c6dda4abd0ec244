/** The table of docs/performance.md, one class for each kind of row. */
@NullMarked
package io.snbkit.benchmarks.targets;

import org.jspecify.annotations.NullMarked;
