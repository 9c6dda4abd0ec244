/** Answers reads on every state that a graph has passed through. Not public API. */
@NullMarked
package io.snbkit.embedded.history;

import org.jspecify.annotations.NullMarked;
