/** Judges the answers that a benchmark run has recorded. Not public API. */
@NullMarked
package io.snbkit.audit.answers;

import org.jspecify.annotations.NullMarked;
