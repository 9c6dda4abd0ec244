/** Refuses a setting that is out of range, and an answer that is too large. Not public API. */
@NullMarked
package io.snbkit.sdk.limits;

import org.jspecify.annotations.NullMarked;
