/** These benchmarks time single operations and codecs under JMH. */
@NullMarked
package io.snbkit.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
