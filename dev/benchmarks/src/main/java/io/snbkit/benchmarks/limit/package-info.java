/** The official driver over bare sockets, which no networked connector can beat. */
@NullMarked
package io.snbkit.benchmarks.limit;

import org.jspecify.annotations.NullMarked;
