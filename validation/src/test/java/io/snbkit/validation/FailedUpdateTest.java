package io.snbkit.validation;

import static io.snbkit.testkit.FakeBackends.answering;
import static io.snbkit.testkit.FakeBackends.refusing;
import static io.snbkit.testkit.FakeBackends.withFault;
import static io.snbkit.validation.RunOptions.DEFAULT;
import static io.snbkit.validation.SampleRun.changing;
import static io.snbkit.validation.SampleRun.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Slow;
import io.snbkit.validation.report.ValidationReport;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A line is blamed on a failed update if it has no other fault, and not otherwise. */
class FailedUpdateTest {
  private static SampleRun sample;

  @BeforeAll
  static void record(@TempDir Path folder) {
    sample = new SampleRun(folder);
  }

  private static Backend failing(OperationType type) {
    return withFault(sample.engine(), type, refusing(ErrorCode.INTERNAL));
  }

  @Slow
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "IU.*")
  void everyOtherMismatchIsTracedToTheTypeThatFails(OperationType type) {
    ValidationResult result = sample.compare(failing(type), sample.engine(), DEFAULT);
    assertThat(result.mismatches())
        .isNotEmpty()
        .allSatisfy(
            mismatch -> {
              assertThat(mismatch.knownDifferences()).isEmpty();
              if (mismatch.operation().type() == type) {
                assertThat(mismatch.failedUpdate()).isEmpty();
              } else {
                Mismatch.FailedUpdate cause = mismatch.failedUpdate().orElse(null);
                assertThat(cause).as("%s", mismatch).isNotNull();
                assertThat(cause.type()).isEqualTo(type);
                assertThat(cause.line()).isLessThan(mismatch.line());
              }
            });
  }

  @ParameterizedTest
  @EnumSource(names = {"IS2", "IC9", "IC10", "IC5", "IC4"})
  void aReadWithAFaultOfItsOwnIsNotExcused(OperationType type) {
    Backend wrong =
        changing(
            failing(OperationType.IU6),
            type,
            row ->
                with(
                    with(row, "messageContent|personGender", text -> "wrong"),
                    "postCount",
                    count -> (Integer) count + 100));
    assertThat(sample.validate(wrong, DEFAULT).mismatches())
        .filteredOn(mismatch -> mismatch.operation().type() == type)
        .filteredOn(mismatch -> mismatch.difference().kind() == Difference.Kind.VALUE)
        .isNotEmpty()
        .allMatch(mismatch -> mismatch.failedUpdate().isEmpty());
  }

  @Test
  void anUpdateThatAlwaysFailsIsNotExcusedByALackingEnd() {
    Backend both =
        withFault(failing(OperationType.IU4), OperationType.IU5, refusing(ErrorCode.INTERNAL));
    assertThat(sample.validate(both, DEFAULT).mismatches())
        .filteredOn(mismatch -> mismatch.operation().type() == OperationType.IU5)
        .isNotEmpty()
        .allMatch(mismatch -> mismatch.failedUpdate().isEmpty());
  }

  @Test
  void anErrorIsPrintedOnceWhateverIdsItQuotesAndItsConsequencesAreMarked() {
    Backend quoting =
        withFault(
            sample.engine(),
            OperationType.IU6,
            answering(
                update -> {
                  throw new InternalException("no table for " + ((AddPost) update).postId());
                }));
    ValidationResult result = sample.validate(quoting, DEFAULT);
    StringWriter text = new StringWriter();
    new ValidationReport(result).print(new PrintWriter(text));
    long posts = result.coverage().get(OperationType.IU6).mismatched();
    assertThat(text.toString())
        .containsOnlyOnce(": IU6 postId=")
        .contains(
            posts + " lines of IU6 with the same error: ",
            "follows from an earlier failed update: the IU6 on line");
  }

  @Test
  void aColumnOfTheWrongTypeIsOneErrorWhateverItHolds() {
    Backend misfit =
        changing(
            sample.engine(),
            OperationType.IS1,
            row -> {
              String name = ((PersonProfile.Row) row).firstName();
              throw new InternalException(
                  "IS1.sql returned \"%s\" in column 3 (birthday), which takes a date"
                      .formatted(name));
            });
    ValidationResult result = sample.validate(misfit, DEFAULT);
    StringWriter text = new StringWriter();
    new ValidationReport(result).print(new PrintWriter(text));
    assertThat(text.toString())
        .containsOnlyOnce(": IS1 personId=")
        .contains(result.mismatches().size() + " lines of IS1 with the same error: ");
  }

  @Test
  void aQuerysErrorIsShownWhileTheUpdatesAreYetToBeWritten() {
    Backend faulty = withFault(sample.engine(), OperationType.IS1, refusing(ErrorCode.INTERNAL));
    Backend unfinished =
        answering(
            call ->
                (call instanceof Update ? refusing(ErrorCode.NOT_IMPLEMENTED) : faulty)
                    .execute(call));
    SampleRun.Heard heard = new SampleRun.Heard();

    ValidationResult result = sample.validate(unfinished, DEFAULT.listener(heard));

    ValidationResult.Coverage lines = result.coverage().get(OperationType.IS1);
    assertThat(lines.inconclusive()).isPositive();
    assertThat(heard.mismatches)
        .hasSize((int) (lines.mismatched() + lines.inconclusive()))
        .allMatch(mismatch -> mismatch.operation().type() == OperationType.IS1);
  }
}
