/** These benchmarks are never shipped. */
@NullMarked
package io.snbkit.benchmarks;

import org.jspecify.annotations.NullMarked;
