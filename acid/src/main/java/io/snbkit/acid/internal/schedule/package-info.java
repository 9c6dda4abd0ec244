/** Runs the deterministic schedules. */
@NullMarked
package io.snbkit.acid.internal.schedule;

import org.jspecify.annotations.NullMarked;
