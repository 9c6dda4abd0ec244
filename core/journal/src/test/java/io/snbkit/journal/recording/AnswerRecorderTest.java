package io.snbkit.journal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.dataset.Progress;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.RunStart;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswerRecorderTest {
  private final List<SampledRead> reads = new ArrayList<>();
  private final List<SentUpdate> updates = new ArrayList<>();
  @TempDir Path folder;

  private AnswerRecorder record(Backend backend, String name, OperationType... without) {
    Set<OperationType> enabled = EnumSet.allOf(OperationType.class);
    List.of(without).forEach(enabled::remove);
    AnswerRecorder.Run run = new AnswerRecorder.Run(Optional.empty(), enabled, false);
    return new AnswerRecorder(backend, folder.resolve(name), run, false);
  }

  private JournalReader.Summary read(String name) {
    reads.clear();
    updates.clear();
    return JournalReader.read(folder.resolve(name), updates::add, reads::add);
  }

  @Test
  void everyFieldOfEveryAnswerComesBack() {
    List<OperationType> types =
        Stream.of(OperationType.values())
            .filter(type -> type.kind() != OperationType.Kind.UPDATE)
            .toList();
    try (AnswerRecorder recorder = record(FakeBackends.canned(), "journal")) {
      types.forEach(type -> recorder.execute(Examples.operation(type)));
    }

    assertThat(read("journal").sampled()).isPresent();
    assertThat(reads)
        .map(SampledRead::operation)
        .isEqualTo(types.stream().map(Examples::operation).toList());
    assertThat(reads)
        .allMatch(
            read ->
                read.rows().equals(OperationSchema.rows(Examples.result(read.operation().type()))));
  }

  private List<Long> sampleOf(int count, String name) {
    try (AnswerRecorder recorder = record(FakeBackends.answering(read -> List.of()), name)) {
      LongStream.range(0, count).forEach(id -> recorder.execute(new PersonFriends(id)));
    }
    read(name);
    return reads.stream()
        .map(read -> ((PersonFriends) read.operation()).personId())
        .sorted()
        .toList();
  }

  @Test
  void theSampleIsBoundedRepeatableAndFromTheWholeRun() {
    List<Long> sample = sampleOf(100_000, "first");

    assertThat(sample).hasSize(ReadSample.PER_TYPE).isEqualTo(sampleOf(100_000, "second"));
    assertThat(sample.get(sample.size() / 2)).isBetween(40_000L, 60_000L);
  }

  @Test
  void updatesKeepTheirOrderAcrossTheChunksOfTheScratchFile() {
    int count = 5_000;
    try (AnswerRecorder recorder =
        record(FakeBackends.answering(update -> Done.INSTANCE), "journal")) {
      LongStream.rangeClosed(1, count)
          .forEach(id -> recorder.execute(new AddFriendship(0, id, Instant.EPOCH)));
    }

    read("journal");
    assertThat(updates).hasSize(count).allMatch(SentUpdate::acknowledged);
    assertThat(updates).map(SentUpdate::number).isSorted();
  }

  @Test
  void afterAnOutageTheBackendIsAskedNothingMore() {
    AtomicInteger calls = new AtomicInteger();
    Backend dead =
        FakeBackends.answering(
            operation -> {
              calls.incrementAndGet();
              return (operation instanceof Update ? FakeBackends.silent() : FakeBackends.canned())
                  .execute(operation);
            });
    AnswerRecorder recorder = record(dead, "journal");
    recorder.execute(new PersonFriends(1));
    assertThatThrownBy(() -> recorder.execute(Examples.operation(OperationType.IU8)));

    recorder.finish(Progress.NONE);

    assertThat(calls).hasValue(2);
    assertThat(read("journal").lookUp()).isEmpty();
    assertThat(reads).hasSize(1);
  }

  @Test
  void aCallThatItsCallerInterruptsIsNoOutage() {
    Backend dropping =
        FakeBackends.probing(
            FakeBackends.withFault(FakeBackends.canned(), OperationType.IC1, FakeBackends.silent()),
            update -> Presence.ABSENT);
    AnswerRecorder recorder = record(dropping, "journal");
    recorder.execute(Examples.operation(OperationType.IU8));
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> recorder.execute(Examples.operation(OperationType.IC1)));
    assertThat(Thread.interrupted()).isTrue();

    recorder.finish(Progress.NONE);

    assertThat(read("journal").lookUp()).map(UpdateLookUp::lost).contains(1L);
  }

  @Test
  void aRunThatGoesOnAfterATimeoutHasItsUpdatesLookedUp() {
    AnswerRecorder recorder =
        record(
            FakeBackends.withFault(FakeBackends.canned(), OperationType.IC9, FakeBackends.silent()),
            "journal");
    assertThatThrownBy(() -> recorder.execute(Examples.operation(OperationType.IC9)));
    recorder.execute(Examples.operation(OperationType.IU8));

    recorder.finish(Progress.NONE);

    assertThat(read("journal").lookUp().orElseThrow().lost()).isEqualTo(1);
  }

  /** Records a like, whose final reads include IS7, and whose look-up uses IC7. */
  private UpdateLookUp afterALike(Backend backend, OperationType... without) {
    AnswerRecorder recorder = record(backend, "journal", without);
    recorder.execute(Examples.operation(OperationType.IU2));
    recorder.finish(Progress.NONE);
    return read("journal").lookUp().orElseThrow();
  }

  private static Backend refusing(OperationType type, ErrorCode code) {
    return FakeBackends.withFault(FakeBackends.canned(), type, FakeBackends.refusing(code));
  }

  @Test
  void theLookUpSendsNoReadThatTheRunLeavesOut() {
    UpdateLookUp found =
        afterALike(refusing(OperationType.IC7, ErrorCode.INTERNAL), OperationType.IC7);

    assertThat(found.failure()).isEmpty();
    assertThat(found.verified() + found.lost()).isZero();
  }

  @Test
  void aFinalReadThatTheBackendLacksIsPassedOver() {
    assertThat(afterALike(refusing(OperationType.IS7, ErrorCode.NOT_IMPLEMENTED)).failure())
        .isEmpty();
    assertThat(reads).hasSize(6);
  }

  @Test
  void anErrorInAProbeLeavesTheJournalWhole() {
    Backend broken =
        FakeBackends.probing(
            FakeBackends.canned(),
            update -> {
              throw new NoClassDefFoundError("Probe");
            });

    assertThat(afterALike(broken).failure()).contains("could not be completed", "Probe");
  }

  @Test
  void aTypeThatTheRunLeavesOutIsNotSampled() {
    try (AnswerRecorder recorder = record(FakeBackends.canned(), "journal", OperationType.IS3)) {
      recorder.execute(new PersonFriends(1));
      recorder.execute(new MessageContent(1));
    }

    read("journal");
    assertThat(reads).map(SampledRead::operation).containsExactly(new MessageContent(1));
  }

  @Test
  void aRunThatNeverBeganCanBeStartedAgain() {
    record(FakeBackends.silent(), "journal").finish(Progress.NONE);
    try (AnswerRecorder again = record(FakeBackends.canned(), "journal")) {
      again.execute(new PersonFriends(1));
    }

    read("journal");
    assertThat(reads).hasSize(1);
  }

  @Test
  void formatVersion2StaysReadable() throws IOException {
    try (InputStream stored = getClass().getResourceAsStream("/journal-version-2.jsonl")) {
      Files.copy(stored, folder.resolve("journal"));
    }

    JournalReader.Summary summary = read("journal");

    assertThat(updates)
        .map(SentUpdate::update, SentUpdate::acknowledged)
        .containsExactly(
            tuple(new AddFriendship(1, 2, Instant.ofEpochMilli(1347529043746L)), true),
            tuple(new AddPostLike(4, 5, Instant.ofEpochMilli(1347529153663L)), false));
    assertThat(summary.backend()).map(BackendInfo::name).contains("a database");
    assertThat(summary.start())
        .contains(new RunStart(1798229753700L, true, true, Set.of(OperationType.IC14)));
    assertThat(reads)
        .containsExactly(
            new SampledRead(
                new ShortestPath(1, 2),
                List.of(new ShortestPath.Row(1)),
                1,
                2,
                1798229753706L,
                85,
                false),
            new SampledRead(new MessageContent(5), List.of(), 1, 2, 1798229753801L, 40, true));
    assertThat(summary.lookUp().orElseThrow().losses())
        .containsExactly(
            new UpdateLookUp.Loss(
                updates.get(0).update(), Presence.partial("its two directions differ")));
  }
}
