/** Reads and writes the LDBC driver's validation files. Not public API. */
@NullMarked
package io.snbkit.driver.formats.validation;

import org.jspecify.annotations.NullMarked;
