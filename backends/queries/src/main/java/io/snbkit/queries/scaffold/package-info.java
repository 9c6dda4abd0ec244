/** Writes a new project folder. Not public API. */
@NullMarked
package io.snbkit.queries.scaffold;

import org.jspecify.annotations.NullMarked;
