package io.snbkit.protocol.remote;

/**
 * A call on a stream of {@code stream.proto}.
 *
 * @param method the full name of a unary method
 * @param request that method's encoded request
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record StreamCall(String method, byte[] request) {}
