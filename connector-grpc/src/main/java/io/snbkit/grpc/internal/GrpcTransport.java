package io.snbkit.grpc.internal;

import io.grpc.StatusRuntimeException;

/** Carries a call to the server, at most once, and waits for its answer. */
interface GrpcTransport extends AutoCloseable {
  /** An error's message comes in the trailers, for which the library allows only 8 KiB. */
  int MAX_TRAILER_BYTES = 16 << 20;

  /** No server has processed the call. */
  class NotSent extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final StatusRuntimeException status;

    NotSent(StatusRuntimeException status) {
      super(status);
      this.status = status;
    }
  }

  /** The request was not sent, since its message would be over the protocol's limit. */
  final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /**
   * Returns the bytes of the response. {@code method} is the full name of a unary method.
   *
   * @throws StatusRuntimeException if the call failed, and may have reached the server
   * @throws io.snbkit.sdk.InvalidArgumentException if the answer cannot be read
   */
  byte[] call(String method, byte[] request);

  /** Frees the idle resources, and lets the calls in flight finish. */
  @Override
  void close();
}
