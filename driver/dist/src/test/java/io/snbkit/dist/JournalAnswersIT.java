package io.snbkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import io.snbkit.testkit.concurrency.LoadFault;
import io.snbkit.testkit.concurrency.WrapperProvider;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The real driver runs a benchmark, and its journal is judged when the server is gone. */
class JournalAnswersIT {
  // One fault shows in the sample of reads alone, and the other in the look-up of the updates.

  // The driver's property files for the sample name this folder.
  private static final String DATA = "data/sample";

  @TempDir Path folder;

  @Test
  void aRightServerPasses() throws Exception {
    runDriver("grpc", "embedded:" + DATA);

    assertThat(validate(0)).contains("PASS");
    JsonNode result = result();
    assertThat(result.get("checked").asLong() - result.get("finalReads").asLong())
        .isGreaterThan(result.get("undecided").asLong());
    assertThat(result.get("finalReads").asLong()).isPositive();
    assertThat(result.get("verified").asLong())
        .isPositive()
        .isEqualTo(result.get("acknowledged").asLong());
  }

  @ParameterizedTest
  @EnumSource
  void aFaultFailsTheJournalOfARunThatTheDriverPasses(LoadFault fault) throws Exception {
    LongTests.skipIf(fault != LoadFault.DROPPED_UPDATES, fault + " under the driver");
    runDriver("http", "wrong:%s:embedded:%s".formatted(fault, DATA));

    String output = validate(1);
    JsonNode result = result();
    if (fault == LoadFault.DROPPED_UPDATES) {
      assertThat(result.get("lost").asLong()).isPositive();
    } else {
      assertThat(result.get("lost").asLong()).isZero();
      assertThat(result.get("mismatched").asLong()).isPositive();
      assertThat(output).contains(result.at("/mismatches/0/operation").asText());
    }
  }

  private void runDriver(String connector, String backend) throws Exception {
    new Generator(100, 1, Layout.COMPOSITE, DateStyle.TEXT)
        .write(folder.resolve(DATA), Progress.NONE);
    try (Command server = serve(backend)) {
      Path settings =
          Files.writeString(
              folder.resolve("run.properties"),
              """
              url=%s
              journal=journal.jsonl
              warmup=0
              operation_count=5000
              ignore_scheduled_start_times=true
              ldbc.snb.interactive.scale_factor=1
              """
                  .formatted(server.awaitUrl(connector)));
      List<String> shipped =
          Stream.of(connector, "benchmark", "sample", "workload")
              .map(name -> "-P=" + TestPaths.inCheckout("properties/" + name + ".properties"))
              .toList();
      String interleave = "-P=" + DATA + "/social_network/updateStream.properties";
      Command.start(
              folder,
              Command.snbkit(),
              "driver",
              Command.shortDriverFlags(),
              "-P",
              settings,
              interleave,
              shipped)
          .expectExit(0);
    }
  }

  /** {@code --classpath} takes no provider from snbkit's own packages, so the JVM gets it. */
  private Command serve(String backend) throws Exception {
    Path services = Files.createDirectories(folder.resolve("provider/META-INF/services"));
    Files.writeString(
        services.resolve(BackendProvider.class.getName()), WrapperProvider.class.getName());
    String classPath =
        String.join(
            File.pathSeparator,
            TestPaths.inCheckout("tools/cli/target/snbkit.jar").toString(),
            Path.of(
                    WrapperProvider.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString(),
            "provider");
    return Command.start(
        folder,
        Command.shortJava("-cp", classPath, "io.snbkit.cli.Main"),
        List.of("serve", "--backend", backend, "--http-port", 0, "--grpc-port", 0));
  }

  private String validate(int exitCode) throws Exception {
    return Command.start(
            folder,
            Command.snbkit(),
            List.of("validate", "--journal", "journal.jsonl", "--data", DATA),
            List.of("--json", "answers.json"))
        .expectExit(exitCode);
  }

  private JsonNode result() throws Exception {
    return new ObjectMapper().readTree(folder.resolve("answers.json").toFile());
  }
}
