/**
 * Judges an Interactive run by the audit rules, and writes its report. An {@link
 * io.snbkit.report.AuditReport} is built from the other public classes here. The packages below
 * serve the BI report too. Not public API.
 */
@NullMarked
package io.snbkit.report;

import org.jspecify.annotations.NullMarked;
