package io.snbkit.validation;

import static io.snbkit.testkit.FakeBackends.answering;
import static io.snbkit.testkit.FakeBackends.withFault;
import static io.snbkit.validation.RunOptions.DEFAULT;
import static io.snbkit.validation.SampleRun.changing;
import static io.snbkit.validation.SampleRun.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.validation.SampleRun.Heard;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A limited run judges just what it was told to, and says so. */
class RunOptionsTest {
  private static SampleRun sample;

  @BeforeAll
  static void record(@TempDir Path folder) {
    sample = new SampleRun(folder);
  }

  private static Backend wrongIs1(Backend sound) {
    return changing(sound, OperationType.IS1, row -> with(row, "gender", gender -> "none"));
  }

  @Test
  void aMismatchIsHeardBeforeTheNextCall() {
    Heard heard = new Heard();
    Backend wrong = wrongIs1(sample.engine());
    List<Integer> heardAtEachCall = new ArrayList<>();
    Backend counting =
        answering(
            operation -> {
              heardAtEachCall.add(heard.mismatches.size());
              return wrong.execute(operation);
            });
    ValidationResult result = sample.validate(counting, DEFAULT.listener(heard));
    assertThat(heard.mismatches).hasSizeGreaterThan(5).isEqualTo(result.mismatches());
    assertThat(heardAtEachCall).contains(0, 1, 2, 3, 4, 5);
  }

  @Test
  void failFastStopsAtTheFirstMismatch() {
    for (ValidationResult result :
        List.of(
            sample.validate(wrongIs1(sample.engine()), DEFAULT.failFast()),
            sample.compare(wrongIs1(sample.engine()), sample.engine(), DEFAULT.failFast()))) {
      assertThat(result.mismatches()).hasSize(1);
      assertThat(result.checked()).isEqualTo(result.mismatches().get(0).line());
      assertThat(new ValidationReport(result).check().covered())
          .endsWith("on line %s of 600".formatted(result.checked()));
    }
  }

  @Test
  void aReadThatIsLeftOutIsNeverSent() {
    Backend noIc7 =
        withFault(
            sample.engine(),
            OperationType.IC7,
            answering(
                read -> {
                  throw new AssertionError("IC7 was sent");
                }));
    ValidationResult result = sample.validate(noIc7, DEFAULT.without(Set.of(OperationType.IC7)));
    assertThat(new ValidationReport(result).check().summary())
        .startsWith("PASS")
        .contains("28 of 29 types", "without IC7");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void chosenLinesFailAsInTheWholeRunAndCanBeRepeatedWithoutAReload(boolean compare) {
    BiFunction<Backend, RunOptions, ValidationResult> run =
        (backend, options) ->
            compare
                ? sample.compare(backend, sample.engine(), options)
                : sample.validate(backend, options);
    List<Mismatch> all = run.apply(wrongIs1(sample.engine()), DEFAULT).mismatches();
    Mismatch middle = all.get(all.size() / 2);
    Mismatch last = all.get(all.size() - 1);
    Backend kept = sample.engine();
    List<Operation<?>> updates = new ArrayList<>();
    Backend noting =
        FakeBackends.probing(
            answering(
                operation -> {
                  if (operation instanceof Update) {
                    updates.add(operation);
                  }
                  return kept.execute(operation);
                }),
            kept.updateProbe().orElseThrow());
    Backend wrong = FakeBackends.probing(wrongIs1(noting), kept.updateProbe().orElseThrow());

    assertThat(run.apply(wrong, DEFAULT.lines("" + middle.line())).mismatches())
        .containsExactly(middle);
    int sent = updates.size();
    ValidationResult mended = run.apply(noting, DEFAULT.lines("" + middle.line()));
    assertThat(mended.verdict()).isEqualTo(Verdict.PASS);
    assertThat(mended.checked()).isOne();
    assertThat(updates).isNotEmpty().hasSize(sent);

    assertThat(run.apply(noting, DEFAULT.lines(last.line() + "-600")).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(updates).doesNotHaveDuplicates().hasSizeGreaterThan(sent);
    assertThat(run.apply(noting, DEFAULT.lines("" + middle.line())).doubts())
        .singleElement()
        .asString()
        .contains("already holds");
  }

  @Test
  void aChosenLineAfterAnUnimplementedUpdateIsShownAndProvesNothing() {
    Backend lacking =
        withFault(
            wrongIs1(sample.engine()),
            OperationType.IU8,
            FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED));
    Heard heard = new Heard();
    ValidationResult result = sample.validate(lacking, DEFAULT.lines("500-600").listener(heard));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(heard.mismatches).isNotEmpty().allMatch(one -> one.failedUpdate().isPresent());
  }

  @Test
  void withoutAProbeTheUpdatesThatNoReadShowsAreAssumedAndNeverSentTwice() {
    Backend noProbe = answering(sample.engine()::execute);
    assertThat(sample.validate(noProbe, DEFAULT.lines("302")).verdict()).isEqualTo(Verdict.PASS);
    Heard heard = new Heard();
    assertThat(sample.validate(noProbe, DEFAULT.lines("302-305").listener(heard)).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(heard.notices)
        .filteredOn(text -> !text.contains("no answer"))
        .singleElement()
        .asString()
        .contains("is assumed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "9-3", "1,", "a", "-4", "1-2-3", "601", "99999999999999999999"})
  void badLinesAreRefusedBeforeAnythingIsSent(String lines) {
    assertThatThrownBy(() -> Validator.of(sample.file).options(DEFAULT.lines(lines)))
        .isInstanceOf(InvalidArgumentException.class);
  }
}
