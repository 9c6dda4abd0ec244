package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackagedJarsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"http", "grpc"})
  void aConnectorJarHoldsNothingThatCanClashWithTheDriver(String connector) throws IOException {
    try (JarFile jar =
        new JarFile(
            TestPaths.inCheckout(
                    "connector-%1$s/target/snbkit-connector-%1$s-all.jar".formatted(connector))
                .toFile())) {
      List<String> files =
          jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName).toList();
      assertThat(files)
          .anyMatch(name -> name.matches("io/snbkit/" + connector + "/\\w+Db.class"))
          .doesNotContain("log4j.properties")
          .noneMatch(name -> name.matches("(?i)io/snbkit/(?!shaded/).*(generator|edgecase).*"))
          .noneMatch(name -> name.contains("HdrHistogram"));
      assertThat(files)
          .filteredOn(name -> name.endsWith(".class"))
          .allMatch(name -> name.startsWith("io/snbkit/"))
          .noneMatch(name -> name.matches("io/snbkit/(server|embedded)/.*"));
      assertThat(files)
          .filteredOn(name -> name.startsWith("META-INF/services/"))
          .allMatch(name -> name.matches("META-INF/services/(io.snbkit|reactor)\\..*"));
    }
  }

  @Test
  void aServerInAnotherProcessRemembersUpdatesUntilItIsReset() throws Exception {
    Path data = folder.resolve("my data");
    Path answers = folder.resolve("v.csv");
    Path token = Files.writeString(folder.resolve("token"), "s3cret\n");
    Run.of("generate", "--out", data, "--persons", 40).expect(0);
    Run.of("record", "--data", data, "--out", answers, "--count", 100).expect(0);
    try (Command server =
        Command.start(
            folder,
            "env",
            "SNBKIT_TOKEN=s3cret",
            Command.snbkit(),
            "serve",
            "--data",
            data,
            List.of("--store store --allow-reset --http-port 0 --grpc-port 0".split(" ")))) {
      String http = server.awaitUrl("http");
      String grpc = server.awaitUrl("grpc");
      Run.of("validate", "--params", answers, "--target", http, "--token-file", token).expect(0);
      Object[] again = {"validate", "--params", answers, "--target", grpc, "--token-file", token};
      assertThat(Run.of(again).expect(3).toString()).contains("already holds", "reload");
      Run.of("reset", "--target", grpc).expect(3);
      Command.start(
              folder, "env", "SNBKIT_TOKEN_FILE=token", Command.snbkit(), "reset", "--target", grpc)
          .expectExit(0);
      Run.of(again).expect(0);
      assertThat(server.terminate().expectExit(0)).endsWith("stopped\n").doesNotContain("s3cret");
    }
  }

  @Test
  void thePackagedCommandTestsADatabaseAndPrintsNothingElse() throws Exception {
    try (LocalDatabase postgres = LocalDatabase.postgres()) {
      assertThat(
              Command.start(
                      folder,
                      Command.snbkit(),
                      "acid",
                      "--target",
                      postgres.url(),
                      "--only",
                      "history",
                      "--transactions",
                      200)
                  .expectExit(0))
          .startsWith("PostgreSQL ")
          .doesNotContain(LocalDatabase.PASSWORD, "SLF4J", "Hikari");
    }
  }

  @Test
  void tooLittleMemoryGivesAdvice() throws Exception {
    new Generator(2000, 1, Layout.BASIC, DateStyle.MILLIS).write(folder, Progress.NONE);
    String output =
        Command.start(
                folder,
                Command.java(),
                "-Xmx16m",
                "-jar",
                TestPaths.inCheckout("tools/cli/target/snbkit.jar"),
                "serve",
                "--data",
                ".",
                "--http-port",
                0,
                "--grpc-port",
                0)
            .expectExit(3);
    assertThat(output).contains("SNBKIT_JAVA_OPTS").doesNotContain("\tat ");
  }
}
