/** Holds the optional abilities of a backend that has several nodes. Not public API. */
@NullMarked
package io.snbkit.sdk.cluster;

import org.jspecify.annotations.NullMarked;
