/** Measurements. They are not shipped. */
@NullMarked
package io.snbkit.benchmarks;

import org.jspecify.annotations.NullMarked;
