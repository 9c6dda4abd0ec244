/** Finds the nodes of a database, and starts, signals and stops them. Not public API. */
@NullMarked
package io.snbkit.audit.cluster;

import org.jspecify.annotations.NullMarked;
