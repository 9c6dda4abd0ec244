/** Our side of {@code ldbc:}. It names no type of the driver, which our class path lacks. */
@NullMarked
package io.snbkit.bridge.internal.ldbc;

import org.jspecify.annotations.NullMarked;
