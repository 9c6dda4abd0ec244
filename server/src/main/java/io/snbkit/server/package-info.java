/** Serves any {@link io.snbkit.sdk.Backend} over HTTP and gRPC. */
@NullMarked
package io.snbkit.server;

import org.jspecify.annotations.NullMarked;
