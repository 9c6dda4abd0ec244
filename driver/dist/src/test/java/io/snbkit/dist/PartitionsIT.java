package io.snbkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The real driver on streams that {@code convert} has partitioned. It runs unthrottled, so its
 * write threads drift far apart, and the engine refuses any update that comes too early.
 */
class PartitionsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"sf0.1, 16, 330000", "sample, 16, 11000", "tiny, 96, 9000"})
  void everyUpdateSucceedsWithGeneratedParameters(String name, int partitions, int operations)
      throws Exception {
    LongTests.only("the driver on partitioned streams");
    Path input = name.equals("sample") ? sample() : TestPaths.inTestData(name);
    snbkit("convert", "--data", input, "--out", "data", "--partitions", partitions);
    snbkit("parameters", "--data", "data", "--out", "parameters");
    snbkit(
        "plan",
        List.of("-P", TestPaths.inCheckout("properties/http.properties")),
        rareReads(),
        List.of("--data", "data", "--tcr", 0.001, "--warmup", "10s", "--window", "1m"),
        List.of("--out", "run.properties"));

    try (Command server = start("serve", "--data", "data", "--http-port", 0, "--grpc-port", 0)) {
      snbkit(
          "driver",
          List.of("-P", "run.properties", "-p", "url", server.awaitUrl("http")),
          List.of("-p", "ldbc.snb.interactive.parameters_dir", "parameters"),
          List.of("-p", "ignore_scheduled_start_times", true, "-p", "transport", "fastest"),
          List.of("-p", "warmup", operations / 10, "-p", "operation_count", operations),
          // On a busy machine the driver's status lines hold up its threads.
          List.of("-p", "status", 0),
          Command.shortDriverFlags());
    }

    try (Stream<ScheduledUpdate> updates = Dataset.open(input).updates()) {
      assertThat(updatesIn("LDBC-SNB-WARMUP--") + updatesIn("LDBC-SNB-"))
          .isEqualTo(updates.count());
    }
  }

  /** With few reads, a short run plays the streams to their end. */
  private static List<String> rareReads() {
    return IntStream.rangeClosed(1, 14)
        .mapToObj(query -> "ldbc.snb.interactive.LdbcQuery" + query + "_freq")
        .flatMap(key -> Stream.of("-p", key, "1000"))
        .toList();
  }

  private Path sample() {
    Generator.SAMPLE.write(folder.resolve("sample"), Progress.NONE);
    return folder.resolve("sample");
  }

  /** The driver logs only the operations that have succeeded. */
  private long updatesIn(String phase) throws IOException {
    try (Stream<String> lines =
        Files.lines(folder.resolve("results/" + phase + "results_log.csv"))) {
      return lines.filter(line -> line.startsWith("LdbcUpdate")).count();
    }
  }

  private Command start(Object... words) throws IOException {
    return Command.start(
        folder, Stream.concat(Stream.of(Command.snbkit()), Stream.of(words)).toArray());
  }

  private void snbkit(Object... words) throws Exception {
    start(words).expectExit(0);
  }
}
