/** Lets the official LDBC driver call any {@link io.snbkit.sdk.Backend}. */
@NullMarked
package io.snbkit.bridge;

import org.jspecify.annotations.NullMarked;
