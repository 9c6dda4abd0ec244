/** The lines of a journal, and its reader. Not public API. */
@NullMarked
package io.snbkit.journal.format;

import org.jspecify.annotations.NullMarked;
