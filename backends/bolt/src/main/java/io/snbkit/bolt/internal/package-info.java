/** Neo4j as a backend: {@code bolt:}. */
@NullMarked
package io.snbkit.bolt.internal;

import org.jspecify.annotations.NullMarked;
