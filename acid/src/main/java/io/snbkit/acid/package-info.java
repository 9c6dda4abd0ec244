/**
 * The ACID suite: deterministic schedules, the specification's concurrent tests, and a history
 * checker.
 */
@NullMarked
package io.snbkit.acid;

import org.jspecify.annotations.NullMarked;
