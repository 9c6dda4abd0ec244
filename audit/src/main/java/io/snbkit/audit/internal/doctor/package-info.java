/** Finds what would spoil a run of the LDBC driver, before it starts. */
@NullMarked
package io.snbkit.audit.internal.doctor;

import org.jspecify.annotations.NullMarked;
