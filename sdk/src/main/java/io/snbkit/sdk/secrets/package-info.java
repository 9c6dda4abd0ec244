/** Finds passwords and tokens, and keeps them out of every output. Not public API. */
@NullMarked
package io.snbkit.sdk.secrets;

import org.jspecify.annotations.NullMarked;
