package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.validation.internal.operations.GraphExcerpt;
import io.snbkit.validation.internal.operations.LoadedGraphCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each departure is planted as the reference has it, and must be named whichever side holds it. A
 * fault that only resembles it must stay without a name.
 */
abstract class DiagnosisFixture {

  @TempDir Path folder;
  final Scenario given = new Scenario();
  final List<Update> updates = new ArrayList<>();
  Backend audit;
  Backend spec;
  private ComparisonRun.Data twoPersons;

  void load() {
    Dataset dataset = Dataset.open(given.write(folder.resolve("data"), Layout.COMPOSITE, true));
    audit = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
    spec = EmbeddedBackend.load(dataset, Semantics.SPEC, Progress.NONE);
  }

  /** Validates {@code actual} on a file that holds the updates, and the read as answered. */
  List<KnownDifference> names(Operation<?> read, Backend expected, Backend actual) {
    Path file = folder.resolve("v.csv");
    List<String> lines = new ArrayList<>();
    updates.forEach(update -> lines.add(ValidationFormat.format(update, Done.INSTANCE)));
    lines.add(ValidationFormat.format(read, expected.execute(read)));
    try {
      Files.write(file, lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return onlyMismatch(Validator.of(file).run(actual, Progress.NONE));
  }

  /** As a comparison judges it, where the expected side can fail and be asked. */
  List<KnownDifference> compared(Operation<?> read, Backend expected, Backend actual) {
    ComparisonRun sides = sides(actual, expected, EnumSet.allOf(OperationType.class));
    sides.read(1, read);
    return onlyMismatch(sides.result(1));
  }

  /** The test chooses the reads, so the comparison's own data set need not be the backends'. */
  ComparisonRun sides(Backend target, Backend against, Set<OperationType> types) {
    if (twoPersons == null) {
      Dataset dataset =
          Dataset.open(
              new Scenario().chain(1, 2).write(folder.resolve("two"), Layout.COMPOSITE, true));
      GraphExcerpt graph = GraphExcerpt.of(dataset, 1, Progress.NONE);
      twoPersons = new ComparisonRun.Data(dataset, new LoadedGraphCheck(dataset, graph), List.of());
    }
    return new ComparisonRun(target, against, types, RunOptions.DEFAULT, twoPersons);
  }

  static List<KnownDifference> onlyMismatch(ValidationResult result) {
    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.FAIL);
    assertThat(result.mismatches()).hasSize(1);
    return result.mismatches().get(0).knownDifferences();
  }

  void assertNamed(Operation<?> read, Backend one, Backend other, KnownDifference... names) {
    assertThat(names(read, one, other)).containsExactly(names);
    assertThat(names(read, other, one)).containsExactly(names);
    if (updates.isEmpty()) {
      assertThat(compared(read, one, other)).containsExactly(names);
      assertThat(compared(read, other, one)).containsExactly(names);
    }
  }

  void assertUnnamed(Operation<?> read, Backend one, Backend other) {
    assertNamed(read, one, other);
  }

  static Backend giving(Backend sound, Operation<?> read, Object answer) {
    return FakeBackends.answering(asked -> asked.equals(read) ? answer : sound.execute(asked));
  }

  static Backend failing(Backend sound, Operation<?> read, ErrorCode code, String message) {
    return FakeBackends.answering(
        asked -> {
          if (asked.equals(read)) {
            throw code.exception(message, null);
          }
          return sound.execute(asked);
        });
  }

  /** The rows at these positions of an answer. */
  static <T> List<T> pick(List<T> rows, int... positions) {
    return Arrays.stream(positions).mapToObj(rows::get).toList();
  }
}
