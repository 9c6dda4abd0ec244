package io.snbkit.http.internal;

import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries a request to the server, at most once, and brings back its answer. */
interface HttpTransport extends AutoCloseable {
  /** An answer. Its connection's next request may be in protobuf only if it offers that. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Answer(int status, byte[] body, BodyEncoding encoding, boolean offersProtobuf) {}

  /** The request may have arrived. Any other {@link IOException} means that it has not. */
  final class Unanswered extends IOException {
    private static final long serialVersionUID = 1L;

    Unanswered(Exception cause) {
      super(cause);
    }
  }

  /**
   * Posts the payload to the route, or gets the route if the payload is null.
   *
   * @throws io.snbkit.sdk.InvalidArgumentException if the answer is too large
   */
  Answer call(String route, @Nullable Payload payload) throws IOException;

  /** Makes the next call connect anew. */
  void dropIdleConnections();

  /** Drops the idle connections. Each call in flight goes on, and then drops its connection. */
  @Override
  void close();

  /** Returns the headers that every request carries. */
  static Map<String, String> headers(Endpoint endpoint) {
    Map<String, String> headers = new LinkedHashMap<>();
    headers.put("Accept-Encoding", "identity");
    headers.put("User-Agent", "snbkit");
    endpoint.token().ifPresent(token -> headers.put("Authorization", token.header()));
    return headers;
  }
}
