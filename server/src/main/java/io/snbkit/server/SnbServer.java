package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.spi.Failures;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;

/** A running server. Closing it leaves the backend open. */
public final class SnbServer implements AutoCloseable {
  // A busy HTTP client learns of a stop from a refusal, and so the port stays open for this long.
  private static final Duration REFUSAL_TIME = Duration.ofMillis(250);
  private static final Duration HANG_UP_TIMEOUT = Duration.ofSeconds(1);

  private final ServerOptions options;
  private final Dispatcher dispatcher;
  private final HttpListener http;
  private final GrpcListener grpc;
  private boolean closed;

  private SnbServer(Backend backend, ServerOptions options) {
    this.options = options;
    InetAddress host = options.checkedAddress();
    dispatcher = new Dispatcher(backend, options);
    HttpListener started = null;
    try {
      started = new HttpListener(dispatcher, host, options);
      dispatcher.listensOnHttpPort(started.port());
      grpc = new GrpcListener(dispatcher, host, options);
      http = started;
    } catch (RuntimeException e) {
      if (started != null) {
        started.close();
      }
      dispatcher.close();
      throw e;
    }
  }

  /**
   * Returns once both protocols answer.
   *
   * @throws InvalidArgumentException if it cannot or must not listen where it is told to
   */
  public static SnbServer start(Backend backend, ServerOptions options) {
    return new SnbServer(backend, options);
  }

  static InvalidArgumentException cannotListen(
      String protocol, InetSocketAddress address, Throwable cause) {
    return new InvalidArgumentException(
        "cannot listen for %s on %s:%s (%s); choose another address or port, or stop what uses it"
            .formatted(
                protocol, address.getHostString(), address.getPort(), Failures.reason(cause)),
        cause);
  }

  public String httpUrl() {
    return url("http", http.port());
  }

  public String grpcUrl() {
    return url("grpc", grpc.port());
  }

  private String url(String protocol, int port) {
    String host = options.host;
    String bracketed = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    return "%s%s://%s:%s".formatted(protocol, options.identity == null ? "" : "s", bracketed, port);
  }

  /**
   * Turns new calls away, rolls back the open transactions, and lets the calls in flight finish and
   * their answers leave. What is still running after the stop timeout loses its connection.
   *
   * @return how many calls were cut off; 0 if the server had stopped before
   */
  public synchronized int stop() {
    if (closed) {
      return 0;
    }
    closed = true;
    Deadline deadline = Deadline.after(options.stopTimeout);
    Deadline refusalsEnd = Deadline.after(http.hasClients() ? REFUSAL_TIME : Duration.ZERO);
    dispatcher.admission.beginStopping();
    grpc.beginShutdown();
    int cutOff = dispatcher.drainTo(0, deadline) ? 0 : dispatcher.admission.inFlight();
    // A call that is on its way must be refused and not cut off, or its outcome would be unknown.
    Deadline.after(HANG_UP_TIMEOUT).await(() -> refusalsEnd.hasPassed() && grpc.clientsHaveLeft());
    deadline.await(() -> !dispatcher.transfers.owesAnswers());
    grpc.close();
    http.close();
    dispatcher.close();
    return cutOff;
  }

  /** Stops the server as {@link #stop} does. */
  @Override
  public void close() {
    stop();
  }
}
