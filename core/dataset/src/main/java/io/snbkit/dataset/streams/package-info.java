/** Names, reads and merges the update streams. Not public API. */
@NullMarked
package io.snbkit.dataset.streams;

import org.jspecify.annotations.NullMarked;
