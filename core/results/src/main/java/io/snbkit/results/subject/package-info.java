/** The system, the data and the time that a result is about. Not public API. */
@NullMarked
package io.snbkit.results.subject;

import org.jspecify.annotations.NullMarked;
