/** Launches the official driver, and judges how its run ended. Not public API. */
@NullMarked
package io.snbkit.audit.driver;

import org.jspecify.annotations.NullMarked;
