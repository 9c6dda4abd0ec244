package io.snbkit.grpc.internal;

import io.grpc.CallOptions;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * The default transport makes one gRPC call for each request, which any server accepts. All calling
 * threads share one channel.
 */
final class UnaryTransport implements GrpcTransport {
  private final Map<String, MethodDescriptor<byte[], byte[]>> methods = new ConcurrentHashMap<>();
  private final ServerChannel channel;
  private final long timeoutMillis;

  UnaryTransport(Endpoint endpoint) {
    channel = new ServerChannel(endpoint);
    timeoutMillis = endpoint.readTimeout().toMillis();
  }

  @Override
  public byte[] call(String method, byte[] request) {
    if (request.length > Wire.MAX_REQUEST_BYTES) {
      throw new TooLarge();
    }
    CallOptions options =
        timeoutMillis == 0
            ? CallOptions.DEFAULT
            : CallOptions.DEFAULT.withDeadlineAfter(timeoutMillis, TimeUnit.MILLISECONDS);
    return new BlockingCall(channel, methods.computeIfAbsent(method, GrpcMethods::unary), options)
        .ask(request);
  }

  @Override
  public void close() {
    channel.close();
  }
}
