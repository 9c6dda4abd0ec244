/** Base classes that put snbkit's checks into a JUnit build. */
@NullMarked
package io.snbkit.junit;

import org.jspecify.annotations.NullMarked;
