/** The transports of the gRPC connector. This package is not API. */
@NullMarked
package io.snbkit.grpc.internal;

import org.jspecify.annotations.NullMarked;
