/** The reference engine and its durable store. Not public API. */
@NullMarked
package io.snbkit.embedded;

import org.jspecify.annotations.NullMarked;
