/** The result files of a benchmark run, the driver's or our own. Not public API. */
@NullMarked
package io.snbkit.driver.formats.results;

import org.jspecify.annotations.NullMarked;
