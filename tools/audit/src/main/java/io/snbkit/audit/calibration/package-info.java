/** Measures this machine and each transport. Not public API. */
@NullMarked
package io.snbkit.audit.calibration;

import org.jspecify.annotations.NullMarked;
