/** Lays a report out as HTML or Markdown. Not public API. */
@NullMarked
package io.snbkit.report.internal.page;

import org.jspecify.annotations.NullMarked;
