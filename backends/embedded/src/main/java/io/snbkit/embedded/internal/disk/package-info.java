/** The durable store: the graph's rows in RocksDB. */
@NullMarked
package io.snbkit.embedded.internal.disk;

import org.jspecify.annotations.NullMarked;
