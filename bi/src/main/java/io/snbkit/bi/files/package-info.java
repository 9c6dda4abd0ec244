/** Reads and writes LDBC's files of parameters, results and timings. Not public API. */
@NullMarked
package io.snbkit.bi.files;

import org.jspecify.annotations.NullMarked;
