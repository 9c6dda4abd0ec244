/** Tells one installation of a backend from another. Not public API. */
@NullMarked
package io.snbkit.sdk.identity;

import org.jspecify.annotations.NullMarked;
