package io.snbkit.audit.internal;

import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Examples;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test with a real server and each transport. */
@ParameterizedClass
@EnumSource(Transport.class)
abstract class EveryTransport extends ClosingTest {
  static final Operation<?> READ = Examples.operation(OperationType.IC1);
  static final Operation<?> UPDATE = Examples.operation(OperationType.IU8);

  @Parameter Transport transport;
  @TempDir Path folder;

  final SnbServer start(Backend backend, ServerOptions options) {
    SnbServer server = closing(SnbServer.start(backend, options));
    // Before the server, which would wait for the calls that it holds.
    closing(backend);
    return server;
  }

  final String protocol() {
    return transport.id().contains("http") ? "http" : "grpc";
  }

  final String url(SnbServer server) {
    return protocol().equals("http") ? server.httpUrl() : server.grpcUrl();
  }

  final Backend connect(SnbServer server) {
    return connect(url(server), Map.of());
  }

  final Backend connect(String url, Map<String, String> settings) {
    return closing(Backends.open(url, withTransport(settings)));
  }

  final Map<String, String> withTransport(Map<String, String> settings) {
    Map<String, String> all = new HashMap<>(settings);
    all.put(Transport.SETTING, transport.id());
    return all;
  }

  static <T> CompletableFuture<T> beside(Supplier<T> call) {
    return CompletableFuture.supplyAsync(call, task -> new Thread(task).start());
  }
}
