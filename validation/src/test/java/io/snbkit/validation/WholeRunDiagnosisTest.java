package io.snbkit.validation;

import static io.snbkit.testkit.FakeBackends.answering;
import static io.snbkit.validation.RunOptions.DEFAULT;
import static io.snbkit.validation.SampleRun.changing;
import static io.snbkit.validation.SampleRun.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These departures are named from a whole run, and a fault that resembles one stays unnamed. */
class WholeRunDiagnosisTest {
  private static final String FLAG = "isReplyAuthorKnowsOriginalMessageAuthor";
  private static final String NULL_ENTRY =
      "interactive-complex-1.cypher returned NULL in column 13 (friendCompanies), which takes text";

  private static SampleRun sample;

  @BeforeAll
  static void record(@TempDir Path folder) {
    sample = new SampleRun(folder);
  }

  private static List<ValidationResult> runs(UnaryOperator<Backend> fault) {
    return List.of(
        sample.validate(fault.apply(sample.engine()), DEFAULT),
        sample.compare(fault.apply(sample.engine()), sample.engine(), DEFAULT),
        sample.compare(sample.engine(), fault.apply(sample.engine()), DEFAULT));
  }

  private static void assertNamed(UnaryOperator<Backend> fault, KnownDifference name) {
    for (ValidationResult result : runs(fault)) {
      assertThat(result.mismatches())
          .isNotEmpty()
          .allSatisfy(
              one -> assertThat(one.knownDifferences()).as("%s", one).containsExactly(name));
    }
  }

  private static void assertUnnamed(UnaryOperator<Backend> fault) {
    for (ValidationResult result : runs(fault)) {
      assertThat(result.verdict()).isNotEqualTo(Verdict.PASS);
      assertThat(result.knownDifferences()).isEmpty();
    }
  }

  private static Backend failingIc1(Backend sound, Predicate<FriendsByName.Row> at, String error) {
    return changing(
        sound,
        OperationType.IC1,
        row -> {
          if (at.test((FriendsByName.Row) row)) {
            throw new InternalException(error);
          }
          return row;
        });
  }

  private static Backend moving(Backend sound, UnaryOperator<Instant> move) {
    return answering(
        call ->
            sound.execute(
                (Operation<?>)
                    with(call, "maxDate|minDate|startDate", date -> move.apply((Instant) date))));
  }

  private static Instant day(Object date) {
    return ((Instant) date).truncatedTo(ChronoUnit.DAYS);
  }

  @Slow
  @Test
  void aFlagThatIsAlwaysTrue() {
    assertNamed(
        sound -> changing(sound, OperationType.IS7, row -> with(row, FLAG, flag -> true)),
        KnownDifference.CASE_WHEN_NULL);
    assertUnnamed(
        sound ->
            changing(sound, OperationType.IS7, row -> with(row, FLAG, flag -> !(Boolean) flag)));
    assertUnnamed(
        sound -> changing(sound, OperationType.IS7, row -> with(row, FLAG, flag -> false)));
    assertUnnamed(
        sound ->
            changing(
                sound,
                OperationType.IS7,
                row -> with(with(row, FLAG, flag -> true), "commentContent", text -> "")));
  }

  @Slow
  @ParameterizedTest
  @ValueSource(
      strings = {
        NULL_ENTRY,
        "the IC1 handler of CypherDb threw java.lang.NullPointerException: Cannot invoke"
            + " \"java.lang.Long.intValue()\" because the return value of"
            + " \"java.util.List.get(int)\" is null"
      })
  void anIc1ThatFailsOnAnEmptyList(String error) {
    assertNamed(
        sound ->
            failingIc1(
                failingIc1(sound, row -> row.friendCompanies().isEmpty(), error),
                row -> row.friendUniversities().isEmpty(),
                error.replace("friendCompanies", "friendUniversities")),
        KnownDifference.CASE_WHEN_NULL);
  }

  @Test
  void anIc1ThatFailsForAnotherReason() {
    assertThat(sample.validate(failingIc1(sample.engine(), row -> true, NULL_ENTRY), DEFAULT))
        .matches(result -> result.verdict() == Verdict.FAIL && result.knownDifferences().isEmpty());
    assertUnnamed(sound -> failingIc1(sound, row -> row.friendCompanies().isEmpty(), "no index"));
  }

  @Test
  void aParameterThatIsCutToItsDay() {
    assertNamed(
        sound -> moving(sound, WholeRunDiagnosisTest::day), KnownDifference.DATES_CUT_TO_DAY);
  }

  @Test
  void aParameterThatIsWrongInAnotherWay() {
    for (UnaryOperator<Instant> move :
        List.<UnaryOperator<Instant>>of(
            date -> date.minus(10, ChronoUnit.HOURS),
            date -> date.plus(10, ChronoUnit.HOURS),
            date -> day(date).minus(30, ChronoUnit.DAYS))) {
      assertThat(sample.validate(moving(sample.engine(), move), DEFAULT))
          .matches(result -> result.verdict() == Verdict.FAIL)
          .matches(
              result -> !result.knownDifferences().containsKey(KnownDifference.DATES_CUT_TO_DAY));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"IC2", "IC5"})
  void aCutParameterBesideAWrongValue(OperationType type) {
    Backend wrong =
        changing(
            moving(sample.engine(), WholeRunDiagnosisTest::day),
            type,
            row -> with(row, "forumTitle|messageContent", text -> "wrong"));
    assertThat(sample.validate(wrong, DEFAULT).mismatches())
        .filteredOn(mismatch -> mismatch.operation().type() == type)
        .isNotEmpty()
        .allMatch(mismatch -> mismatch.knownDifferences().isEmpty());
  }

  @Slow
  @Test
  void aRowWhoseDateIsCutToItsDay() {
    String date = "commentCreationDate";
    assertNamed(
        sound -> changing(sound, OperationType.IC8, row -> with(row, date, given -> day(given))),
        KnownDifference.DATES_CUT_TO_DAY);
    assertUnnamed(
        sound ->
            changing(
                sound,
                OperationType.IC8,
                row -> with(row, date, given -> day(given).plusSeconds(1))));
  }
}
