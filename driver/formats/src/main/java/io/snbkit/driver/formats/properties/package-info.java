/** The LDBC driver's keys and property files. Not public API. */
@NullMarked
package io.snbkit.driver.formats.properties;

import org.jspecify.annotations.NullMarked;
