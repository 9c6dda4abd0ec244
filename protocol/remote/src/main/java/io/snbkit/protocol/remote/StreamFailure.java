package io.snbkit.protocol.remote;

/**
 * How a {@link StreamCall} would have failed as a unary call.
 *
 * @param status the number of the gRPC status
 * @param snbError the value of the trailer {@code snb-error}, or empty
 */
public record StreamFailure(int status, String message, String snbError) {}
