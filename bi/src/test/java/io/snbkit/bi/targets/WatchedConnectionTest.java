package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.Project;
import io.snbkit.queries.QueryProvider;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
@EnabledOnOs({OS.LINUX, OS.MAC})
class WatchedConnectionTest extends ClosingTest {
  private static final Duration LIMIT = Duration.ofSeconds(1);
  private static final String ENDLESS =
      "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE %s) SELECT 'a', max(i)"
          + " FROM n";
  private static final String SLEEP = "bi.load=echo $$ > new; mv new pid; exec sleep 600";

  private static GeneratedData generated;

  @TempDir private Path folder;
  private ScriptedProject project;
  private BiDataset data;

  @BeforeAll
  static void generate(@TempDir Path folder) {
    generated = GeneratedData.write(folder);
  }

  @BeforeEach
  void writeProject() {
    project = new ScriptedProject(folder);
    data = closing(generated.open(BiLayout.MERGED));
  }

  private static Read read(String tag) {
    return new Read(Variant.BI7, List.of(tag));
  }

  /** The driver's code is loaded first, so that the limit is spent on the statement. */
  private BiTarget limited() {
    try (BiTarget unlimited = project.open()) {
      unlimited.describe();
    }
    return closing(project.open(LIMIT));
  }

  private static void assertTimesOut(ThrowingCallable call, String name) {
    assertThatThrownBy(call)
        .hasMessageStartingWith(name + " took more than")
        .matches(e -> BiTargets.timedOut((SnbException) e));
  }

  @ParameterizedTest
  @ValueSource(strings = {"jdbc:duckdb:own.duckdb", "jdbc:sqlite:own.db"})
  void aReadIsCancelledAfterTheEarlierAnswersAndTheSessionGoesOn(String url) {
    project
        .file(Project.FILE, "url=" + url)
        .with("session", "CREATE TEMP TABLE seen (tag TEXT)")
        .with("BI7", "INSERT INTO seen VALUES (:tag);" + ENDLESS.formatted(":tag = 'slow'"))
        .with("count", "SELECT 'posts', count(*) FROM seen");
    BiTarget target = limited();
    List<Read> answered = new ArrayList<>();
    List<Read> reads = Stream.of("a", "b", "slow", "c").map(WatchedConnectionTest::read).toList();

    assertTimesOut(() -> target.readEach(reads, one -> answered.add(one.answer().read())), "BI7");

    assertThat(answered).isEqualTo(reads.subList(0, 2));
    assertThat(target.counts()).isEqualTo(Map.of(RowCount.POSTS, 3L));
  }

  /** SQLite has one writer, so the later write shows that the batch has ended. */
  @Test
  void aBatchOfRowsIsCancelledAndRolledBack() {
    project
        .file(Project.FILE, "url=jdbc:sqlite:own.db")
        .with("schema", "CREATE TABLE t (a, b)")
        .with("load", "INSERT INTO t " + ENDLESS.formatted(":Person.id >= 0"))
        .with("count", "INSERT INTO t VALUES (1, 2); SELECT 'posts', count(*) FROM t");
    BiTarget target = limited();

    assertTimesOut(() -> target.load(data, Progress.NONE), "the load");

    assertThat(target.counts()).isEqualTo(Map.of(RowCount.POSTS, 1L));
  }

  @Test
  void aProgramThatHangsIsStartedAgain() {
    project
        .keys("")
        .file(
            "engine.sh",
            "while read -r line; do case $line in *slow*) sleep 600;; esac; echo '{}'; done")
        .with("BI7", "a :tag");
    BiTarget target = limited();

    assertTimesOut(() -> target.read(read("slow")), "BI7");

    assertThat(target.read(read("quick")).answer().rows()).isEmpty();
  }

  @Test
  void aCallThatIgnoresItsCancellationHoldsUpNeitherTheNextNorTheEnd() {
    project.keys("").with("BI7", "a");
    Project own = Project.at(folder.toString()).orElseThrow();
    CompletableFuture<Object> never = new CompletableFuture<>();
    closing(() -> never.complete(""));

    try (WatchedConnection connection =
        new WatchedConnection(
            new DatabaseAddress(
                (QueryProvider) Providers.of(own.url(), Map.of()),
                own.url(),
                Map.of(),
                Optional.of(own),
                false),
            new BiStatements(BiSource.of(own, Optional.empty()).orElseThrow()),
            LIMIT)) {
      assertTimesOut(() -> connection.call("the call", session -> never.join()), "the call");
      assertThat(connection.<String>call("the next", session -> "done")).isEqualTo("done");
    }
  }

  private boolean commandIsAlive() {
    long pid = Long.parseLong(TextFiles.read(folder.resolve("pid")).strip());
    return ProcessHandle.of(pid).filter(ProcessHandle::isAlive).isPresent();
  }

  @Test
  void aTimeoutKillsACommand() {
    project.keys(SLEEP).with("BI7", "a");
    BiTarget target = limited();

    assertTimesOut(() -> target.load(data, Progress.NONE), "the bi.load command");

    assertThat(commandIsAlive()).isFalse();
  }

  @Test
  void anInterruptKillsACommandAndStaysSet() {
    project.keys(SLEEP).with("BI7", "a");
    Thread caller = Thread.currentThread();
    new Thread(
            () -> {
              Deadline.after(Duration.ofMinutes(1))
                  .await(() -> Files.exists(folder.resolve("pid")));
              caller.interrupt();
            })
        .start();

    try (BiTarget target = project.open()) {
      assertThatThrownBy(() -> target.load(data, Progress.NONE))
          .hasMessageContaining("interrupted");
    }

    assertThat(Thread.interrupted()).isTrue();
    assertThat(commandIsAlive()).isFalse();
  }
}
