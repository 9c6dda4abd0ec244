package io.snbkit.protocol.grpc.internal;

import io.grpc.Metadata;

/** The request headers of the protocol. */
public final class GrpcHeaders {
  public static final Metadata.Key<String> AUTHORIZATION =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

  private GrpcHeaders() {}
}
