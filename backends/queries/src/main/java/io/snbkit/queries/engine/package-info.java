/** What a kind of database offers to run statements. Not public API. */
@NullMarked
package io.snbkit.queries.engine;

import org.jspecify.annotations.NullMarked;
