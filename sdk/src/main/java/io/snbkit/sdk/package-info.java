/** {@link io.snbkit.sdk.Backend}, the client that calls one, and the errors that both raise. */
@NullMarked
package io.snbkit.sdk;

import org.jspecify.annotations.NullMarked;
