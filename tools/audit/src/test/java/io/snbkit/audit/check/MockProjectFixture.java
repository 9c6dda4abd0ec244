package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.validation.Recorder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test a data set, and a project whose commands control a {@link MockServerProvider}. */
abstract class MockProjectFixture {
  static final String FOREGROUND = "start=echo $$ > pid; exec sleep 600";
  static final String DETACHED = "start=sleep 600 & echo $! > pid";
  static final String KILL = "kill=test -e pid && kill -9 $(cat pid) && rm pid";
  static final String RUNS = "test -e pid && test -e /proc/$(cat pid)/exe";
  static final String WRITE = "{ echo \"$SNBKIT_DATA\"; echo $$; } > held";
  static final String LOAD_WHILE_STOPPED = "load=! { " + RUNS + "; } && " + WRITE;
  static final String LOAD_WHILE_RUNNING = "load=" + RUNS + " && " + WRITE;

  final Path data;
  @TempDir Path folder;
  final CheckSettings settings = new CheckSettings();
  final StringWriter printed = new StringWriter();
  int runs;
  volatile boolean concurrentReads;

  MockProjectFixture(Path data) {
    this.data = data;
  }

  static void writeData(Path data) {
    Assumptions.assumeTrue(Files.exists(Path.of("/proc/self/exe")), "the commands need Linux");
    new Generator(100, 1, Layout.MERGE_FOREIGN, DateStyle.MILLIS).write(data, Progress.NONE);
    Dataset dataset = Dataset.open(data);
    try (Backend engine = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE)) {
      Recorder.of(dataset)
          .count(400)
          .record(engine, data.resolve("validation_params.csv"), Progress.NONE);
    }
  }

  @AfterEach
  void stopTheServer() {
    MockServerProvider.pid(folder).flatMap(ProcessHandle::of).ifPresent(ProcessHandle::destroy);
  }

  void project(String... lines) {
    TextFiles.write(
        folder.resolve("snbkit.properties"),
        "url=mock:" + folder + "\n" + String.join("\n", lines));
  }

  void startAsTheUser() throws IOException {
    TextFiles.write(folder.resolve("pid"), "" + new ProcessBuilder("sleep", "600").start().pid());
  }

  void loadAsTheUser(Path graph) {
    TextFiles.write(folder.resolve("held"), graph + "\nby the user");
  }

  void plant(UnaryOperator<Backend> fault) {
    MockServerProvider.FAULTS.put(folder, fault);
  }

  CheckTarget target() {
    return new CheckTarget(folder.toString(), Map.of());
  }

  Path out() {
    return folder.resolve("out" + runs);
  }

  /** Each run has a folder of its own. */
  Check.Result check(CheckStep first, CheckStep... more) {
    settings.steps = EnumSet.of(first, more);
    settings.data = Optional.of(data);
    settings.ownLoads = new OwnLoads(folder.resolve("state"));
    runs++;
    TextFiles.createFolder(out());
    CheckConsole console =
        new CheckConsole(
            new PrintWriter(printed),
            new PrintWriter(Writer.nullWriter()),
            (step, done, total) -> concurrentReads = step.equals("Reading concurrently"));
    return Check.run("check", target(), settings, out(), () -> {}, console);
  }

  static String table(Check.Result result, Verdict expected) {
    StringWriter text = new StringWriter();
    result.table().printTable(new PrintWriter(text));
    String table = text.toString().replaceAll(" +", " ");
    assertThat(result.json().verdict()).as(table).isEqualTo(expected);
    return table;
  }

  String report() {
    return TextFiles.read(out().resolve(Check.REPORT));
  }

  /** Answers one type in another way, and hides none of the backend's abilities. */
  static Backend with(Backend sound, OperationType type, Function<Operation<?>, Object> answer) {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return sound;
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        return (operation.type() == type ? FakeBackends.answering(answer) : sound)
            .execute(operation);
      }
    };
  }
}
