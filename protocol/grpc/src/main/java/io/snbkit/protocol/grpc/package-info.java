/** The methods and the messages of the gRPC protocol, for both of its ends. Not public API. */
@NullMarked
package io.snbkit.protocol.grpc;

import org.jspecify.annotations.NullMarked;
