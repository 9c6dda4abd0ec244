package io.snbkit.protocol.remote;

import org.jspecify.annotations.Nullable;

/** The answer to a {@link StreamCall}. It has one of the two parts, unless the server is faulty. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record StreamAnswer(byte @Nullable [] response, @Nullable StreamFailure failure) {}
