/** The parts of a report for people, and their rendering as HTML and Markdown. Not public API. */
@NullMarked
package io.snbkit.report.page;

import org.jspecify.annotations.NullMarked;
