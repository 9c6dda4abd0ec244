/**
 * The JSON of snbkit's results: the records that one command writes and another reads, and the one
 * class that maps them.
 *
 * <p>A field of these records is nullable if an earlier release did not write it, or if a report
 * can say that it is missing. A missing list is empty, and a missing text is empty too. Not public
 * API.
 */
@NullMarked
package io.snbkit.results.json;

import org.jspecify.annotations.NullMarked;
