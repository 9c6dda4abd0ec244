/**
 * Runs the ACID suite (deterministic schedules, the specification's concurrent tests and a history
 * checker) and the durability check.
 */
@NullMarked
package io.snbkit.acid;

import org.jspecify.annotations.NullMarked;
