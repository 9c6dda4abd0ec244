package io.snbkit.benchmarks.targets;

import static java.util.Objects.requireNonNull;

import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * Runs the official driver unthrottled, with scale factor 1's mix and two read threads. IC13 and
 * IC14 are off, because LDBC's PostgreSQL reference does not finish them without a path.
 */
final class DriverRows {
  private static final String PREFIX = "ldbc.snb.interactive.";
  private static final int ROUNDS = 3;
  private static final Size SHORT = new Size(5_000, 20_000);
  // The warm-up is long enough for the server's JVM to compile its code.
  private static final Size LONG = new Size(5_000, 100_000);
  // The launcher does this too: on two cores, the optimising compiler would occupy one of them.
  private static final List<String> DRIVER_OPTIONS =
      Runtime.getRuntime().availableProcessors() > 2
          ? List.of()
          : List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");
  // A rival that is this far behind another rival is run only once.
  private static final double HOPELESS = 2;
  private static final List<Transport> TRANSPORTS =
      List.of(Transport.HTTP_LEAN, Transport.GRPC_STREAM);

  private record Size(int warmup, int operations) {}

  private final Path data;
  private final Path scratch;

  DriverRows(Path data, Path scratch) {
    this.data = data;
    this.scratch = scratch;
  }

  void measure(List<Rival> rivals, TargetTable table) throws IOException, InterruptedException {
    if (rivals.isEmpty()) {
      table.needsPeer("Official driver");
      return;
    }
    Programs.load(data, scratch.resolve("store"));
    TargetTable.header("Official driver", "Updates", "Operations", "A second, by round");
    try (ServedStore server = new ServedStore(scratch.resolve("store"))) {
      print(
          "http-lean, a new server",
          true,
          SHORT,
          List.of(run(server, Transport.HTTP_LEAN, rivals.get(0), SHORT, true)));
      for (Transport transport : TRANSPORTS) {
        print(
            transport.id(), true, LONG, List.of(run(server, transport, rivals.get(0), LONG, true)));
      }
      for (boolean updates : List.of(false, true)) {
        Map<Rival, List<Double>> theirs = new LinkedHashMap<>();
        Map<Transport, List<Double>> ours = new EnumMap<>(Transport.class);
        List<Rival> running = rivals;
        for (int round = 0; round < ROUNDS; round++) {
          for (Rival rival : running) {
            if (updates || round == 0) {
              rival.load(data);
            }
            theirs
                .computeIfAbsent(rival, unused -> new ArrayList<>())
                .add(run(rival.classPath(), rival.file(), Map.of(), SHORT, updates));
          }
          double fastest = best(theirs);
          running =
              rivals.stream()
                  .filter(
                      rival ->
                          HOPELESS * TargetTable.median(requireNonNull(theirs.get(rival)))
                              > fastest)
                  .toList();
          for (Transport transport : TRANSPORTS) {
            ours.computeIfAbsent(transport, unused -> new ArrayList<>())
                .add(run(server, transport, rivals.get(0), SHORT, updates));
          }
        }
        theirs.forEach((rival, rounds) -> print(rival.name(), updates, SHORT, rounds));
        ours.forEach((transport, rounds) -> print(transport.id(), updates, SHORT, rounds));

        table.atLeast(
            "Official driver, %s ÷ the fastest peer"
                .formatted(updates ? "synced updates" : "updates off"),
            updates ? 10 : 30,
            best(ours) / best(theirs));
      }
    }
  }

  private static double best(Map<?, List<Double>> rounds) {
    return rounds.values().stream().mapToDouble(TargetTable::median).max().orElseThrow();
  }

  private static void print(String name, boolean updates, Size size, List<Double> rounds) {
    TargetTable.row(
        name,
        updates ? "synced" : "off",
        (double) size.operations(),
        rounds.stream().map(TargetTable::number).collect(Collectors.joining("; ")));
  }

  /** The driver comes from the rival's class path, so that both run under the same one. */
  private double run(
      ServedStore server, Transport transport, Rival rival, Size size, boolean updates)
      throws IOException, InterruptedException {
    if (updates) {
      server.reset();
    }
    String url = transport.among(server.httpUrl, server.grpcUrl);
    Path connector =
        Programs.HOME.resolve("properties/%s.properties".formatted(URI.create(url).getScheme()));
    return run(rival.classPath(), connector, Map.of("url", url), size, updates);
  }

  private double run(
      String classPath, Path connector, Map<String, Object> own, Size size, boolean updates)
      throws IOException, InterruptedException {
    Map<String, Object> settings = new HashMap<>(own);
    settings.putAll(
        Map.of(
            "mode",
            "execute_benchmark",
            "name",
            "run",
            "results_dir",
            scratch,
            "warmup",
            size.warmup(),
            "operation_count",
            size.operations(),
            "thread_count",
            2,
            "ignore_scheduled_start_times",
            true,
            "time_compression_ratio",
            1));
    settings.putAll(
        Map.of(
            PREFIX + "scale_factor",
            1,
            PREFIX + "update_interleave",
            47_140,
            PREFIX + "parameters_dir",
            data.resolve("substitution_parameters"),
            PREFIX + "updates_dir",
            Dataset.open(data).folder()));
    for (OperationType type : OperationType.values()) {
      boolean on =
          type.kind() == OperationType.Kind.UPDATE
              ? updates
              : type != OperationType.IC13 && type != OperationType.IC14;
      settings.put(PREFIX + type.driverClassName() + "_enable", on);
    }
    DriverProperties keys =
        DriverProperties.read(
            List.of(connector, Programs.HOME.resolve("properties/workload.properties")));
    for (Map.Entry<String, Object> setting : settings.entrySet()) {
      keys = keys.with(setting.getKey(), setting.getValue());
    }
    OfficialDriver.Outcome outcome =
        new OfficialDriver(Programs.HOME, classPath, DRIVER_OPTIONS)
            .run(
                keys,
                new PrintWriter(Writer.nullWriter()),
                Progress.NONE,
                new CompletableFuture<>());
    if (outcome.verdict() != Verdict.PASS) {
      throw new UnavailableException(
          "the driver has failed with %s: %s".formatted(connector, outcome.reason()));
    }
    return JsonCodec.tree(Files.readAllBytes(scratch.resolve("run-results.json")))
        .required("throughput")
        .asDouble();
  }
}
