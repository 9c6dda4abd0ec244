package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.answers.RehearsalJournal;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Update;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The state in which a run begins, and the files of the check. */
class BenchAnswersTest {
  private static final String UPDATES = "IU1,IU2,IU3,IU4,IU5,IU6,IU7,IU8";

  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    new Generator(60, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
  }

  private Run bench(Object target, Object... more) {
    Stream<Object> usual =
        Stream.of(
            "bench",
            "--data",
            data,
            "--target",
            target,
            "--out",
            out(),
            "--scale-factor",
            1,
            "--operations",
            400);
    return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private Path out() {
    return folder.resolve("out");
  }

  private Run judge(Path journal, Object... more) {
    return Run.of(
        Stream.concat(Stream.of("validate", "--journal", journal, "--data", data), Stream.of(more))
            .toArray());
  }

  @Slow
  @Test
  void aRunThatContinuesAnotherIsJudgedOnWhatThatLeft() {
    try (SnbServer server =
        SnbServer.start(Backends.open("embedded:" + data), ServerOptions.FREE_PORTS)) {
      String url = server.httpUrl();
      assertThat(bench(url).expect(0).out()).contains("answers checked, 0 wrong");
      assertThat(out().resolve("REHEARSAL-answers.json"))
          .content()
          .contains("\"verdict\" : \"pass\"");
      assertThat(out().toFile().list()).noneMatch(name -> name.contains(".jsonl"));

      assertThat(bench(url, "--skip", 400).expect(0).out()).contains("answers checked, 0 wrong");
      assertThat(bench(url, "--without", UPDATES).expect(0).out())
          .contains("answers were not checked", "held updates before the run");
      assertThat(out().resolve("REHEARSAL-answers.jsonl")).exists();
    }
  }

  @Slow
  @Test
  void aUsedBackendThatAcceptsRepeatsGivesNoWrongAnswers() {
    try (Backend used = Backends.open("embedded:" + data)) {
      try (Stream<ScheduledUpdate> rows = Dataset.open(data).updates()) {
        rows.forEach(row -> used.execute(row.update()));
      }
      Backend lenient =
          FakeBackends.answering(
              sent -> sent instanceof Update ? Done.INSTANCE : used.execute(sent));
      try (SnbServer server = SnbServer.start(lenient, ServerOptions.FREE_PORTS)) {
        assertThat(bench(server.httpUrl()).expect(0).out())
            .contains("answers were not checked", "held updates before the run");
      }
    }
  }

  @Test
  void readsAloneAreJudgedOnTheLoadedGraph() {
    assertThat(
            bench("embedded:" + data, "--without", UPDATES, "--semantics", "spec").expect(0).out())
        .contains("answers checked, 0 wrong, 0 undecided; 0 updates looked up");
  }

  @Test
  void skippedUpdatesThatTheBackendLacksAreNoWrongAnswers() {
    assertThat(
            bench("embedded:" + data, "--skip", 100, "--without", "IU2,IU3,IU5,IU6,IU7,IU8").out())
        .contains("answers were not checked")
        .doesNotContain("FAIL");
  }

  @Test
  void aJournalIsJudgedLaterOnItsOwnDataSetOnly() {
    Path journal = folder.resolve("journal.jsonl");
    Path json = folder.resolve("answers.json");
    Path other = folder.resolve("other");
    new Generator(20, 2, Layout.COMPOSITE, DateStyle.TEXT).write(other, Progress.NONE);
    bench("embedded:" + data, "--journal", journal).expect(0);

    judge(journal, "--json", json).expect(0);
    assertThat(json).content().contains("\"check\" : \"answers\"", "\"mismatched\" : 0");
    assertThat(judge(journal, "--target", "embedded:" + data).expect(1).out())
        .contains("acknowledged, but absent");
    assertThat(judge(journal, "--only", "IC1").expect(2).err())
        .contains("--only goes with --params");
    assertThat(Run.of("validate", "--journal", journal, "--data", other).expect(2).err())
        .contains("give the data set of that run");
    assertThat(Run.of("validate", "--journal", journal).expect(2).err()).contains("needs --data");
  }

  @Test
  void anInterruptBeforeTheJudgingKeepsTheJournalAndSaysWhy() {
    Dataset dataset = Dataset.open(data);
    RehearsalJournal journal =
        new RehearsalJournal(RunFiles.rehearsal(folder), null, dataset, Progress.NONE);
    Workload workload = Workload.of(dataset).operations(100);
    WorkloadResult result;
    try (Backend backend = Backends.open("embedded:" + data)) {
      result =
          journal.run(backend, Set.of(), false, own -> workload.run(own, folder, Progress.NONE));
    }

    Thread.currentThread().interrupt();
    try {
      assertThat(journal.judge(result, new SubjectRecorder().finish(), false).verdict())
          .isEqualTo(Verdict.INCONCLUSIVE);
    } finally {
      Thread.interrupted();
    }

    assertThat(folder.resolve("REHEARSAL-answers.json"))
        .content()
        .contains("\"notChecked\" : \"the run was interrupted\"");
    judge(folder.resolve("REHEARSAL-answers.jsonl")).expect(0);
  }

  @Test
  void aJournalWithoutAnswersGivesNoVerdict() {
    Path journal = folder.resolve("journal.jsonl");
    bench("embedded:" + data, "--journal", journal, "--no-verify").expect(0);

    assertThat(judge(journal).expect(3).out())
        .contains("answers were not checked", "records updates only");
  }
}
