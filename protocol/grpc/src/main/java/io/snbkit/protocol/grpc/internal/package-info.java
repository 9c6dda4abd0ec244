/** The codec and the error mapping of {@code snb.proto}, for both ends. Not API. */
@NullMarked
package io.snbkit.protocol.grpc.internal;

import org.jspecify.annotations.NullMarked;
