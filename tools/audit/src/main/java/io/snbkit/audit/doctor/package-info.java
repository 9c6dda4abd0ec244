/** Finds what would spoil a run of the official driver. Not public API. */
@NullMarked
package io.snbkit.audit.doctor;

import org.jspecify.annotations.NullMarked;
