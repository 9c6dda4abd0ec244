/** Measures this machine's floors, and what each transport adds to them. */
@NullMarked
package io.snbkit.audit.internal.calibration;

import org.jspecify.annotations.NullMarked;
