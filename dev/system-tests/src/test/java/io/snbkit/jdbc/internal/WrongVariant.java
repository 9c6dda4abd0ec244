package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** An operation's real SQL with one mistake in it. */
record WrongVariant(String title, OperationType type, String sql) {
  static List<WrongVariant> all() throws IOException {
    String file =
        Files.readString(
            TestPaths.inCheckout("dev/system-tests/src/test/resources/wrong-variants.txt"));
    return Arrays.stream(file.split("\n\n"))
        .skip(1)
        .map(entry -> parse(entry.lines().toList()))
        .toList();
  }

  private static WrongVariant parse(List<String> lines) {
    OperationType type = OperationType.parse(lines.get(0).substring(0, lines.get(0).indexOf(' ')));
    String sql = Fixtures.postgresQuery(type).replaceAll("--.*", "").replaceAll("\\s+", " ");
    for (int i = 1; i < lines.size(); i += 2) {
      String right = lines.get(i).substring(1).strip();
      assertThat(sql).as(lines.get(0)).contains(right);
      sql = sql.replace(right, lines.get(i + 1).substring(1).strip());
    }
    return new WrongVariant(lines.get(0), type, sql);
  }

  /**
   * Judges these lines, and stops at the first mismatch if that is a wrong answer. Only a wrong
   * answer counts. SQL that the server cannot run is a fault of the variant.
   */
  boolean isCaught(Validator validator, RunOptions lines) {
    List<Mismatch> first = mismatches(validator.options(lines.failFast()));
    if (first.isEmpty() || hasWrongAnswer(first)) {
      return !first.isEmpty();
    }
    SharedPostgres.reset();
    return hasWrongAnswer(mismatches(validator.options(lines)));
  }

  private static boolean hasWrongAnswer(List<Mismatch> mismatches) {
    return mismatches.stream().anyMatch(line -> line.difference().kind() != Difference.Kind.ERROR);
  }

  private List<Mismatch> mismatches(Validator validator) {
    try (Backend wrong = Fixtures.packWith(SharedPostgres.url(), type, sql)) {
      ValidationResult result =
          (isUpdate() ? validator : validator.only(Set.of(type))).run(wrong, Progress.NONE);
      assertThat(result.doubts()).as(title).isEmpty();
      assertThat(result.mismatches())
          .as(title)
          .noneMatch(
              line ->
                  line.operation().type() == type
                      && line.difference().kind() == Difference.Kind.ERROR);
      return result.mismatches();
    }
  }

  boolean isUpdate() {
    return type.kind() == OperationType.Kind.UPDATE;
  }

  @Override
  public String toString() {
    return title;
  }
}
