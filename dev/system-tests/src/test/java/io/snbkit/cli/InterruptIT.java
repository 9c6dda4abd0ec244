package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A signal ends a check with what it has found, even while a call hangs. */
class InterruptIT {
  private static final int CALLS_BEFORE_THE_HANG = 200;

  @TempDir static Path folder;

  @BeforeAll
  static void writeInputs() {
    Run.of("generate", "--out", folder.resolve("data"), "--persons", 60).expect(0);
    Run.of("record", "--data", folder.resolve("data"), "--out", folder.resolve("a.csv")).expect(0);
  }

  @ParameterizedTest
  @CsvSource({
    "validate --params a.csv, false, inconclusive",
    "compare --data data --against embedded:data, true, fail"
  })
  void whatWasCheckedIsReported(String line, boolean faulty, String verdict) throws Exception {
    AtomicInteger calls = new AtomicInteger();
    CompletableFuture<Void> hanging = new CompletableFuture<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    try (Backend engine = Backends.open("embedded:" + folder.resolve("data"), Map.of());
        SnbServer server =
            SnbServer.start(
                new Backend() {
                  @Override
                  public <R> R execute(Operation<R> operation) {
                    if (calls.incrementAndGet() > CALLS_BEFORE_THE_HANG) {
                      hanging.complete(null);
                      released.join();
                    }
                    if (faulty && operation.type() == OperationType.IC9) {
                      throw new InternalException("broken");
                    }
                    return engine.execute(operation);
                  }
                },
                ServerOptions.FREE_PORTS);
        Command check =
            Command.start(
                folder,
                Command.snbkit(),
                List.of(line.split(" ")),
                "--target",
                server.httpUrl() + "?transport=http-lean",
                "--json",
                verdict + ".json",
                "--junit",
                verdict + ".xml")) {
      try {
        hanging.get(2, TimeUnit.MINUTES);
        assertThat(check.terminate().expectExit(143))
            .contains(verdict.toUpperCase(Locale.ROOT) + ": ", "interrupted at line");
      } finally {
        released.complete(null);
      }
    }
    JsonNode json = JsonCodec.tree(Files.readAllBytes(folder.resolve(verdict + ".json")));
    assertThat(json.get("verdict").asText()).isEqualTo(verdict);
    assertThat(json.get("checked").asInt()).isBetween(50, CALLS_BEFORE_THE_HANG);
    assertThat(folder.resolve(verdict + ".xml")).content().contains("interrupted at line");
  }
}
