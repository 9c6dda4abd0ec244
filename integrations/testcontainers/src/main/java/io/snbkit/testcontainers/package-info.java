/** The reference server in a container, for tests. */
@NullMarked
package io.snbkit.testcontainers;

import org.jspecify.annotations.NullMarked;
