/** Neo4j as a backend: {@code bolt:} and {@code neo4j:}. */
@NullMarked
package io.snbkit.bolt.internal;

import org.jspecify.annotations.NullMarked;
