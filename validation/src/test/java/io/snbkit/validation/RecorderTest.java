package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    new Generator(80, 3, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
  }

  private static Backend fresh() {
    return Backends.open("embedded:" + data);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(ints = {29, 30, 200, 3000})
  void writesExactlyTheCountWithAllTypes(int count) {
    Path file = folder.resolve("v.csv");
    assertThat(Recorder.of(Dataset.open(data)).count(count).record(fresh(), file, Progress.NONE))
        .hasSize(29);
    ValidationResult replay = Validator.of(file).run(fresh(), Progress.NONE);
    assertThat(replay.verdict()).isEqualTo(Verdict.PASS);
    assertThat(replay.checked()).isEqualTo(count);
  }

  @Test
  void aReadOnlyFileHasShortReadsAndPlaysAgainAndAgain() {
    Path file = folder.resolve("v.csv");
    Backend backend = fresh();
    assertThat(
            Recorder.of(Dataset.open(data))
                .count(100)
                .readOnly()
                .record(backend, file, Progress.NONE)
                .keySet())
        .hasSize(21)
        .noneMatch(type -> type.kind() == OperationType.Kind.UPDATE);
    assertThat(
            Stream.generate(() -> Validator.of(file).run(backend, Progress.NONE).verdict())
                .limit(2))
        .containsOnly(Verdict.PASS);
  }

  @Test
  void aFailedRecordingLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("v.csv"), "old");
    Backend broken =
        FakeBackends.withFault(
            fresh(), OperationType.IC9, FakeBackends.refusing(ErrorCode.INTERNAL));
    assertThatThrownBy(
            () -> Recorder.of(Dataset.open(data)).count(100).record(broken, file, Progress.NONE))
        .hasMessageStartingWith("IC9 personId=");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("v.csv");
  }

  @Test
  void anUpdatedDatabaseIsRefused() {
    Backend backend = fresh();
    Recorder recorder = Recorder.of(Dataset.open(data)).count(100);
    recorder.record(backend, folder.resolve("first.csv"), Progress.NONE);
    assertThatThrownBy(() -> recorder.record(backend, folder.resolve("second.csv"), Progress.NONE))
        .hasMessageContaining("reload");
  }
}
