/** SQL databases as backends: {@code jdbc:postgresql:} and {@code jdbc:mariadb:}. */
@NullMarked
package io.snbkit.jdbc.internal;

import org.jspecify.annotations.NullMarked;
