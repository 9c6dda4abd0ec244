/** A server in the JVM of the tests, for builds that have no container engine. */
@NullMarked
package io.snbkit.junit.server;

import org.jspecify.annotations.NullMarked;
