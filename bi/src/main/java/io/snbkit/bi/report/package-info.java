/** Scores a BI run, judges it by the audit rules, and writes its report. Not public API. */
@NullMarked
package io.snbkit.bi.report;

import org.jspecify.annotations.NullMarked;
