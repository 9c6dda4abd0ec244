/** A program that speaks JSON Lines as a database: {@code exec:}. */
@NullMarked
package io.snbkit.queries.internal.exec;

import org.jspecify.annotations.NullMarked;
