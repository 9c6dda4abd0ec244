/**
 * Judges a benchmark run by the audit rules, and writes its report. An {@link
 * io.snbkit.report.AuditReport} is built from the other public classes here. Not public API.
 */
@NullMarked
package io.snbkit.report;

import org.jspecify.annotations.NullMarked;
