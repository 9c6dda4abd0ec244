package io.snbkit.grpc.internal;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.StatusRuntimeException;

/** Carries a call to the server, at most once, and waits for its answer. */
interface GrpcTransport extends AutoCloseable {
  /** The call never had a connection. */
  final class NotSent extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final StatusRuntimeException status;

    NotSent(StatusRuntimeException status) {
      super(status);
      this.status = status;
    }
  }

  /**
   * Returns the method's response.
   *
   * @throws StatusRuntimeException if the call failed, and may have reached the server
   */
  <Q extends Message, R extends Message> R call(MethodDescriptor<Q, R> method, Q request);

  /** Frees the idle resources, and lets the calls in flight finish. */
  @Override
  default void close() {}
}
