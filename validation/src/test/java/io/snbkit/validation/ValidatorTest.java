package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The validator must pass a sound backend, and no other. */
class ValidatorTest {
  @TempDir static Path data;
  private static Path file;

  private Backend sound;

  @BeforeAll
  static void record() {
    new Generator(80, 7, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
    file = data.resolve("v.csv");
    Recorder.of(Dataset.open(data))
        .count(500)
        .record(Backends.open("embedded:" + data), file, Progress.NONE);
  }

  @BeforeEach
  void load() {
    sound = Backends.open("embedded:" + data);
  }

  private static ValidationResult run(Backend backend, OperationType... only) {
    Validator validator = Validator.of(file);
    return (only.length == 0 ? validator : validator.only(Set.of(only)))
        .run(backend, Progress.NONE);
  }

  @Test
  void overlappingReadsGiveTheSameResultAndNeverOverlapAnUpdate() {
    AtomicInteger running = new AtomicInteger();
    CountDownLatch twoAtOnce = new CountDownLatch(2);
    Backend faulty = FakeBackends.withFault(sound, OperationType.IS3, FakeBackends.canned());
    ValidationResult overlapped =
        Validator.of(file)
            .threads(8)
            .run(
                FakeBackends.answering(
                    operation -> {
                      int others = running.getAndIncrement();
                      try {
                        if (operation instanceof FriendsByName
                            || operation instanceof RecentFriendMessages) {
                          twoAtOnce.countDown();
                          assertThatCode(
                                  () -> assertThat(twoAtOnce.await(1, TimeUnit.MINUTES)).isTrue())
                              .doesNotThrowAnyException();
                        }
                        assertThat(operation instanceof Update ? others : 0).isZero();
                        return faulty.execute(operation);
                      } finally {
                        running.decrementAndGet();
                      }
                    }),
                Progress.NONE);
    load();
    ValidationResult serial =
        run(FakeBackends.withFault(sound, OperationType.IS3, FakeBackends.canned()));
    assertThat(overlapped.mismatches()).isNotEmpty().isEqualTo(serial.mismatches());
    assertThat(overlapped.coverage()).isEqualTo(serial.coverage());
  }

  @Test
  void noUpdateFollowsAReadThatLostTheServer() {
    List<Operation<?>> updates = new CopyOnWriteArrayList<>();
    Backend lost = without(OperationType.IC1, ErrorCode.UNAVAILABLE);
    ValidationResult result =
        Validator.of(file)
            .threads(8)
            .run(
                FakeBackends.answering(
                    operation -> {
                      if (operation instanceof Update) {
                        updates.add(operation);
                      }
                      return lost.execute(operation);
                    }),
                Progress.NONE);
    assertThat(result.doubts()).singleElement().asString().startsWith("stopped at line 2:");
    assertThat(updates).as("that of line 1").hasSize(1);
  }

  private Backend without(OperationType type, ErrorCode code) {
    return FakeBackends.withFault(sound, type, FakeBackends.refusing(code));
  }

  @Test
  void aSoundBackendPassesOnceAndIsThenFoundStaleBeforeAnyLine() {
    ValidationResult first = run(sound);
    assertThat(first.verdict()).isEqualTo(Verdict.PASS);
    assertThat(first.checked()).isEqualTo(500);

    List<Operation<?>> sent = new ArrayList<>();
    ValidationResult second =
        run(
            FakeBackends.answering(
                operation -> {
                  sent.add(operation);
                  return sound.execute(operation);
                }));
    assertThat(second.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(second.doubts()).singleElement().asString().contains("already holds", "reload");
    assertThat(sent).noneMatch(Update.class::isInstance);
  }

  @Slow
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "IU.*")
  void aDatabaseThatHoldsAnyKindOfUpdateGivesNoVerdict(OperationType type, @TempDir Path folder)
      throws IOException {
    Scenario scenario =
        new Scenario()
            .chain(1, 2)
            .joins(1, Scenario.WALL, 1)
            .post(10, 1, 2)
            .reply(11, 2, 10, 3)
            .likes(2, 10, 4)
            .likes(1, 11, 5);
    Update held =
        scenario.updates().stream()
            .filter(update -> update.type() == type)
            .findFirst()
            .orElseThrow();
    Path lines =
        Files.writeString(
            folder.resolve("v.csv"),
            ValidationFormat.format(new PersonFriends(1), List.of())
                + "\n"
                + ValidationFormat.format(held, Done.INSTANCE));
    ValidationResult result =
        Validator.of(lines)
            .run(
                Backends.open("embedded:" + scenario.write(folder, Layout.BASIC, true)),
                Progress.NONE);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("line 2", "reload");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "IU.*")
  void aWrongReadFailsThatTypeAlone(OperationType type) {
    ValidationResult result = run(FakeBackends.withFault(sound, type, FakeBackends.canned()));
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.mismatches()).allMatch(mismatch -> mismatch.operation().type() == type);
  }

  @Slow
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "IU.*")
  void anUpdateThatIsAcknowledgedAndDroppedFailsTheSample(
      OperationType type, @TempDir Path sample) {
    Generator.SAMPLE.write(sample, Progress.NONE);
    Backend forgetful =
        FakeBackends.withFault(Backends.open("embedded:" + sample), type, FakeBackends.canned());
    assertThat(
            Validator.of(
                    TestPaths.inCheckout(
                        "tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv"))
                .run(forgetful, Progress.NONE)
                .verdict())
        .isEqualTo(Verdict.FAIL);
  }

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  @Slow
  void aBackendThatRefusesEverythingNeverPasses(ErrorCode code) {
    assertThat(run(FakeBackends.refusing(code)).verdict()).isNotEqualTo(Verdict.PASS);
  }

  @Test
  void aBackendThatCrashesOnAReadFailsThatLine() {
    ValidationResult result =
        run(
            FakeBackends.withFault(
                sound, OperationType.IC3, FakeBackends.answering(operation -> null)));
    assertThat(result.mismatches())
        .isNotEmpty()
        .allMatch(mismatch -> mismatch.difference().kind() == Difference.Kind.ERROR);
  }

  @Test
  void notFoundIsAMissingRow() {
    assertThat(run(without(OperationType.IS5, ErrorCode.NOT_FOUND)).mismatches())
        .isNotEmpty()
        .allMatch(mismatch -> mismatch.difference().kind() == Difference.Kind.MISSING_ROW);
  }

  @Test
  void anUnimplementedReadIsNeitherPassNorFailure() {
    ValidationResult result = run(without(OperationType.IC14, ErrorCode.NOT_IMPLEMENTED));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("IC14");
  }

  @Test
  void onlyComparesTheSelectionAndStillSendsUpdates() {
    ValidationResult result =
        run(without(OperationType.IC14, ErrorCode.INTERNAL), OperationType.IS4);
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.checked())
        .isPositive()
        .isEqualTo(result.coverage().get(OperationType.IS4).checked());
  }

  @Test
  void aDifferenceAfterAnUnimplementedUpdateIsInconclusive() {
    ValidationResult result =
        run(without(OperationType.IU6, ErrorCode.NOT_IMPLEMENTED), OperationType.IS4);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.coverage().get(OperationType.IS4).inconclusive()).isPositive();
  }

  @Test
  void aLostServerStopsTheRunAtItsLine() {
    ValidationResult result = run(without(OperationType.IU8, ErrorCode.OUTCOME_UNKNOWN));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts())
        .singleElement()
        .asString()
        .startsWith("stopped at line " + (result.checked() + 1) + ":");
  }

  @Test
  void anUpdateThatCrashesInTheBackendIsAFailure() {
    ValidationResult result =
        run(
            FakeBackends.withFault(
                sound,
                OperationType.IU8,
                FakeBackends.answering(
                    update -> {
                      throw Failures.inDoubt(
                          Failures.Sent.of(update.type()), ErrorCode.INTERNAL, "a bug", null);
                    })));
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.checked()).isEqualTo(500);
  }

  @Test
  void aSelectedTypeWithoutALineIsNoPass(@TempDir Path folder) throws IOException {
    Path lines =
        Files.writeString(
            folder.resolve("v.csv"), ValidationFormat.format(new PersonFriends(-5), List.of()));
    ValidationResult result =
        Validator.of(lines)
            .only(Set.of(OperationType.IS3, OperationType.IU1))
            .run(sound, Progress.NONE);
    assertThat(result.checked()).isOne();
    assertThat(result.doubts()).singleElement().asString().contains("no line of IU1");
  }
}
