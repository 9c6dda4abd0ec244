/** Starts threads, and waits for them within a deadline. Not public API. */
@NullMarked
package io.snbkit.sdk.concurrent;

import org.jspecify.annotations.NullMarked;
