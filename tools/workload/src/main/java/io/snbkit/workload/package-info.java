/** Runs the benchmark's mix of operations. Only the official driver's runs can be audited. */
@NullMarked
package io.snbkit.workload;

import org.jspecify.annotations.NullMarked;
