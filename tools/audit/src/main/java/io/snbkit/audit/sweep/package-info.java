/** Runs the workload at several numbers of readers and writers, each time on the same graph. */
@NullMarked
package io.snbkit.audit.sweep;

import org.jspecify.annotations.NullMarked;
