/** Reads query files, binds their parameters and maps their rows. Not public API. */
@NullMarked
package io.snbkit.queries.statements;

import org.jspecify.annotations.NullMarked;
