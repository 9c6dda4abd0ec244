/** The limits and the transaction calls that HTTP and gRPC have in common. Not public API. */
@NullMarked
package io.snbkit.protocol.remote;

import org.jspecify.annotations.NullMarked;
