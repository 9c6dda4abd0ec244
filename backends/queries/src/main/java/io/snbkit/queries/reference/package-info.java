/** Describes the 29 operations to someone who writes their queries. Not public API. */
@NullMarked
package io.snbkit.queries.reference;

import org.jspecify.annotations.NullMarked;
