/** Waits for a backend's calls, names those that hang and gives up on them. Not public API. */
@NullMarked
package io.snbkit.sdk.calls;

import org.jspecify.annotations.NullMarked;
