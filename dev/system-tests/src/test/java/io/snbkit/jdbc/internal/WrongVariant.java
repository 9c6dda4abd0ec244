package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.mutants.PlantedChange;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** An operation's real SQL with one mistake in it. */
record WrongVariant(String title, OperationType type, String sql) {
  static List<WrongVariant> all() throws IOException {
    return PlantedChange.read("wrong-variants.txt").stream().map(WrongVariant::of).toList();
  }

  private static WrongVariant of(PlantedChange change) {
    OperationType type = OperationType.parse(change.subject());
    return new WrongVariant(change.title(), type, change.applyTo(Fixtures.postgresQuery(type)));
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
