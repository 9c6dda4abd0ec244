/** Each class here measures one kind of row of the table in docs/performance.md. */
@NullMarked
package io.snbkit.benchmarks.targets;

import org.jspecify.annotations.NullMarked;
