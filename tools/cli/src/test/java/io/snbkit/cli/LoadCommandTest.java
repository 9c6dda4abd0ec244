package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadCommandTest {
  private static final Generator GENERATOR = new Generator(40, 1, Layout.COMPOSITE, DateStyle.TEXT);

  @TempDir private static Path data;
  @TempDir private Path folder;

  @BeforeAll
  static void generate() {
    GENERATOR.write(data, Progress.NONE);
  }

  private static Run verify(Object target, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of("load", "--verify-only", "--data", data, "--target", target),
                Stream.of(more))
            .toArray());
  }

  private Path withoutTags() throws IOException {
    Path copy = folder.resolve("untagged");
    GENERATOR.write(copy, Progress.NONE);
    for (String owner : List.of("comment", "forum")) {
      Path tags = copy.resolve("social_network/dynamic/" + owner + "_hasTag_tag_0_0.csv");
      Files.write(tags, Files.readAllLines(tags).subList(0, 1));
    }
    return copy;
  }

  private String loadStore(Path dataset) {
    String store = "embedded:" + folder.resolve("store");
    Run.of("load", "--data", dataset, "--target", store, "--json", folder.resolve("load.json"))
        .expect(0);
    return store;
  }

  @Test
  void aLoadIsVerifiedAndThatIsNoPartOfItsTime() {
    loadStore(data);

    JsonNode json = JsonFiles.parse(folder.resolve("load.json"));
    double steps =
        json.get("steps").findValues("seconds").stream().mapToDouble(JsonNode::asDouble).sum();
    assertThat(json.get("seconds").asDouble()).isBetween(steps - 0.005, steps + 0.005);
    assertThat(json.at("/verification/tables").findValuesAsText("status"))
        .hasSize(33)
        .containsOnly("agrees");
    assertThat(json.at("/subject/covered").asText()).contains("33 counted");
  }

  @Test
  void aKeptLoadIsNotVerifiedAgain() {
    String store = loadStore(data);

    assertThat(Run.of("load", "--if-empty", "--data", data, "--target", store).expect(0).out())
        .contains("stays as it is")
        .hasLineCount(1);
  }

  @Test
  void aStoreWithoutTheTagsOfCommentsAndForumsFails() throws IOException {
    Path junit = folder.resolve("load.xml");

    assertThat(verify(loadStore(withoutTags()), "--junit", junit).expect(1).out())
        .contains(
            "FAIL: the database differs from the files in forum_hasTag_tag, comment_hasTag_tag",
            "comment_hasTag_tag: the database has 0 rows");
    assertThat(Files.readString(junit)).contains("comment_hasTag_tag", "<failure");
  }

  @Slow
  @Test
  void aServerIsVerifiedOverBothProtocols() throws IOException {
    try (SnbServer right =
            SnbServer.start(Backends.open("embedded:" + data), ServerOptions.FREE_PORTS);
        SnbServer wrong =
            SnbServer.start(Backends.open("embedded:" + withoutTags()), ServerOptions.FREE_PORTS)) {
      for (Function<SnbServer, Object> url :
          List.<Function<SnbServer, Object>>of(SnbServer::httpUrl, SnbServer::grpcUrl)) {
        assertThat(verify(url.apply(right)).expect(0).out())
            .contains("PASS: 33 of the 33 tables", "(0 counted");
        assertThat(verify(url.apply(wrong)).expect(1).out())
            .contains("in forum_hasTag_tag, comment_hasTag_tag", "tagIds is []");
      }
    }
  }

  @Test
  void aStoreKnowsOfItsUpdatesUntilItIsReset() {
    String store = loadStore(data);
    try (Backend backend = Backends.open(store)) {
      long person =
          new GraphSampler(Dataset.open(data)).vertices(Vertex.Person.class, 2).get(0).id();
      backend.execute(
          new AddForum(UpdateFinder.UNUSED_ID - 1, "By hand", Instant.EPOCH, person, List.of()));
    }

    assertThat(verify(store).expect(3).out()).contains("has had updates", "reset it");
    Run.of("reset", "--target", store).expect(0);
    verify(store).expect(0);
  }

  @Test
  void aProjectWhoseDatabaseStaysStoppedIsLoadedButNotPassed() throws IOException {
    Path project = Files.createDirectory(folder.resolve("project"));
    Path json = folder.resolve("load.json");
    try (DeadPort port = new DeadPort()) {
      Files.write(
          project.resolve("snbkit.properties"),
          List.of("url=http://127.0.0.1:" + port.number(), "load=echo imported"));

      assertThat(
              Run.of("load", "--data", data, "--target", project, "--json", json).expect(0).out())
          .contains(
              "INCONCLUSIVE: the load has finished, and no table could be verified",
              "--verify-only");
      assertThat(JsonFiles.parse(json).get("steps")).hasSize(1);
      verify(project).expect(3);
    }
  }

  @Test
  void aProjectWhoseCommandLoadsTooLittleFails() throws IOException {
    Path project = Files.createDirectory(folder.resolve("project"));
    String url = "url=embedded:" + withoutTags().toString().replace('\\', '/');
    Files.write(project.resolve("snbkit.properties"), List.of(url, "load=echo imported"));

    assertThat(Run.of("load", "--data", data, "--target", project, "--replace").expect(1).out())
        .contains("comment_hasTag_tag");
  }

  @Slow
  @Test
  void aReportShowsAVerificationAndTakesNoLoadTimeFromIt() throws IOException {
    Path run = folder.resolve("run");
    String store = loadStore(data);
    verify(store, "--json", folder.resolve("right.json")).expect(0);
    Path other = withoutTags();
    Run.of(
            "load",
            "--verify-only",
            "--data",
            other,
            "--target",
            store,
            "--json",
            folder.resolve("wrong.json"))
        .expect(1);
    Run.of(
            "bench",
            "--data",
            data,
            "--target",
            store,
            "--scale-factor",
            1,
            "--operations",
            200,
            "--out",
            run)
        .expect(0);

    assertThat(report(run, "right.json"))
        .contains("Verification of the load", "PASS: 33 of the 33 tables", "The load times. Supply")
        .doesNotContain("Step of the load", "| Load |");
    assertThat(report(run, "load.json"))
        .contains("Step of the load", "Verification of the load")
        .doesNotContain("The load times. Supply");
    assertThat(report(run, "wrong.json"))
        .containsPattern("\\| Load \\|.*fail.*differs from the files");
  }

  private String report(Path run, String result) throws IOException {
    Path page = folder.resolve(result + ".md");
    Run.of("report", run, "--trial", "--with", folder.resolve(result), "--out", page);
    return Files.readString(page);
  }

  @Test
  void verifyingExcludesTheFlagsOfALoad() {
    assertThat(verify("embedded:" + data, "--replace").expect(2).err())
        .contains("leave out --replace");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"load", "reset"})
  void aSignalEndsAProjectsCommandToo(String name) throws Exception {
    String command = "=echo running as $$; exec sleep 600";
    Files.write(
        folder.resolve("snbkit.properties"),
        List.of("url=embedded:store", "load" + command, "reset" + command));
    List<Object> more = name.equals("load") ? List.of("--replace", "--data", data) : List.of();
    try (Command snbkit = inAProcess(name, "--target", folder, more)) {
      long pid = Long.parseLong(snbkit.await(Pattern.compile("running as (\\d+)")).group(1));
      ProcessHandle child = ProcessHandle.of(pid).orElseThrow();
      try {
        snbkit.terminate().expectExit(143);
        assertThat(child.isAlive()).isFalse();
      } finally {
        child.destroy();
      }
    }
  }

  @Slow
  @Test
  void aSignalDuringTheVerificationKeepsTheLoadsTime() throws Exception {
    CompletableFuture<Void> asked = new CompletableFuture<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    Backend hanging =
        FakeBackends.answering(
            read -> {
              asked.complete(null);
              released.join();
              return FakeBackends.canned().execute(read);
            });
    Path json = folder.resolve("load.json");
    try (SnbServer server = SnbServer.start(hanging, ServerOptions.FREE_PORTS)) {
      Files.write(
          folder.resolve("snbkit.properties"), List.of("url=" + server.httpUrl(), "load=true"));
      try (Command snbkit =
          inAProcess("load", "--replace", "--data", data, "--target", folder, "--json", json)) {
        asked.get(2, TimeUnit.MINUTES);
        assertThat(snbkit.terminate().expectExit(143)).contains("INCONCLUSIVE: the load has");
      } finally {
        released.complete(null);
      }
    }
    assertThat(JsonFiles.parse(json).get("steps")).hasSize(1);
  }

  private Command inAProcess(Object... words) throws IOException {
    List<Object> java =
        Command.shortJava("-cp", System.getProperty("java.class.path"), Main.class.getName());
    return Command.start(folder, Stream.concat(Stream.of(java), Stream.of(words)).toArray());
  }
}
