package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A vendor's provider, compiled here so that only {@code --classpath} can find it. */
class PluginTest {
  private static final String PROVIDER_LIST = "META-INF/services/io.snbkit.sdk.BackendProvider";

  @TempDir private static Path folder;
  private static Path data;
  private static Path jars;
  private static String target;

  @BeforeAll
  static void packAndLoad() throws IOException {
    Path sources = TestPaths.inCheckout("tools/cli/src/test/resources/plugin");
    Path classes = folder.resolve("classes");
    Stream<String> options =
        Stream.of(
            "-proc:none", "-d", classes.toString(), "-cp", System.getProperty("java.class.path"));
    Stream<String> files =
        Stream.of("AcmeProvider", "Version", "Client")
            .map(name -> sources.resolve(name + ".java").toString());
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, Stream.concat(options, files).toArray(String[]::new)))
        .isZero();
    listProvider(classes, "com.example.acme.AcmeProvider");
    jars = Files.createDirectory(folder.resolve("lib"));
    jar("acme.jar", classes, "com/example/acme", "com/fasterxml", PROVIDER_LIST);
    jar("client.jar", classes, "com/example/client");

    data = folder.resolve("data");
    Generator.SAMPLE.write(data, Progress.NONE);
    target = "acme:" + folder.resolve("database");
    assertThat(run("load", "--data", data, "--target", target).expect(0).out()).contains("import");
  }

  private static void listProvider(Path classes, String name) throws IOException {
    Files.createDirectories(classes.resolve(PROVIDER_LIST).getParent());
    Files.writeString(classes.resolve(PROVIDER_LIST), name);
  }

  private static void jar(String name, Path classes, String... parts) {
    String[] words =
        Stream.concat(
                Stream.of("cf", jars.resolve(name).toString()),
                Stream.of(parts).flatMap(part -> Stream.of("-C", classes.toString(), part)))
            .toArray(String[]::new);
    assertThat(
            java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, words))
        .isZero();
  }

  private static String classPath() {
    return jars + File.separator + "*";
  }

  private static Run run(Object... words) {
    return Run.of(Stream.concat(Stream.of(words), Stream.of("--classpath", classPath())).toArray());
  }

  @Test
  void everyCommandThatTakesAUrlTakesAClassPath() {
    List<Set<String>> withUrl =
        Commands.all().values().stream()
            .filter(
                command ->
                    command.getCommandSpec().options().stream()
                        .anyMatch(option -> option.paramLabel().equals("URL")))
            .map(command -> command.getCommandSpec().optionsMap().keySet())
            .toList();

    assertThat(withUrl).hasSizeGreaterThan(10).allMatch(options -> options.contains("--classpath"));
  }

  @Slow
  @Test
  void theChecksReachThePlugin() {
    Path journal = folder.resolve("journal.jsonl");
    run("query", "IC13", "person1Id=1", "person2Id=2", "--target", target).expect(0);
    run(
            "compare",
            "--data",
            data,
            "--count",
            60,
            "--target",
            "embedded:" + data,
            "--against",
            target)
        .expect(0);
    run("acid", "--only", "schedules", "--isolation", "serializable", "--target", target).expect(0);
    run(
            "bench",
            "--data",
            data,
            "--scale-factor",
            1,
            "--operations",
            300,
            "--out",
            folder.resolve("bench"),
            "--journal",
            journal,
            "--target",
            target)
        .expect(0);

    // The plug-in keeps its updates in memory, so the journal's are lost when it opens again.
    assertThat(
            run("durability", "--data", data, "--journal", journal, "--target", target)
                .expect(1)
                .out())
        .contains("lost");
  }

  @Test
  void aResultNamesThePluginWhichKeepsItsOwnLibraries() throws IOException {
    Path answers = folder.resolve("answers.csv");
    Path json = folder.resolve("validation.json");
    run("record", "--data", data, "--count", 60, "--target", target, "--out", answers).expect(0);
    run("validate", "--params", answers, "--target", target, "--json", json).expect(0);

    assertThat(Files.readString(json)).contains("Acme with its own Jackson and client");
  }

  @Test
  @Slow
  void resetAndTuneAskTheProviderToReset() throws IOException {
    Path database = folder.resolve("reset");
    String url = "acme:" + database;
    run("load", "--data", data, "--target", url, "--json", folder.resolve("load.json")).expect(0);
    run("reset", "--target", url).expect(0);
    assertThat(Files.readAllLines(database)).endsWith("reset").hasSize(2);

    Run tune =
        run(
            "tune",
            "--data",
            data,
            "-p",
            "ldbc.snb.interactive.scale_factor",
            1,
            "--warmup",
            0,
            "--window",
            "0.2s",
            "--start",
            1e-7,
            "--target",
            url);
    assertThat(Files.readAllLines(database)).as(tune.out() + tune.err()).hasSizeGreaterThan(2);
  }

  @Slow
  @Test
  void serveOffersThePluginAndMasksWhatItPrints() throws Exception {
    try (Command serve =
        Command.start(
            folder,
            List.of("env", "SNBKIT_PASSWORD=hunter2-of-acme"),
            Command.shortJava("-cp", System.getProperty("java.class.path")),
            List.of(Main.class.getName(), "serve", "--http-port=0", "--grpc-port=0"),
            List.of("--allow-reset", "--backend", target, "--classpath", classPath()))) {
      String url = serve.awaitUrl("http");
      Run.of("query", "IC13", "person1Id=1", "person2Id=2", "--target", url).expect(0);
      Run.of("reset", "--target", url).expect(0);

      assertThat(serve.terminate().expectExit(0))
          .contains("logging in with ***")
          .doesNotContain("hunter2");
    }
    assertThat(Files.readAllLines(folder.resolve("database"))).endsWith("reset");
  }

  @Test
  void anUntypedFailureNamesThePluginAndLeavesAnUpdateInDoubt() {
    String faulty = "acme:" + folder.resolve("faulty");
    assertThat(run("query", "IS1", "personId=1", "--target", faulty).expect(3).err())
        .contains("AcmeProvider failed in open", "NoSuchFileException");

    run("load", "--data", data, "--target", faulty).expect(0);
    assertThat(
            run(
                    "query",
                    "IU8",
                    "person1Id=1",
                    "person2Id=2",
                    "creationDate=2012-01-01",
                    "--target",
                    faulty)
                .expect(3)
                .err())
        .contains("failed in IU8", "planted", "may or may not have been written");
  }

  @Test
  void aWrongClassPathIsExplained() throws IOException {
    Path misspelt = folder.resolve("misspelt");
    listProvider(misspelt, "com.example.acme.Provider");

    assertThat(refusal(""))
        .contains("not the URL of a known backend", "--classpath", PROVIDER_LIST);
    assertThat(refusal(folder.resolve("no.jar"))).contains("no.jar", "does not exist");
    assertThat(refusal(misspelt)).contains("com.example.acme.Provider", "not found");
    assertThat(refusal(jars.resolve("acme.jar")))
        .contains("com/example/client/Client", "add the jar");
  }

  private static String refusal(Object classPath) {
    return Run.of("query", "IS1", "personId=1", "--target", target, "--classpath", classPath)
        .expect(2)
        .err();
  }
}
