package io.snbkit.journal.recording;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the reads that are compared on the final state, where no answer is open. */
final class FinalReads {
  private static final int REPEATS_PER_TYPE = 100;

  /** A slow backend is asked fewer, by the times that the reads took in the run. */
  private static final long MICROS_PER_TYPE = 500_000;

  private FinalReads() {}

  /** Returns short reads that show these updates. A backend that lags behind has none of them. */
  static List<Operation<?>> showing(List<Update> updates) {
    return updates.stream()
        .flatMap(update -> UpdateDependencies.of(update).all().stream())
        .distinct()
        .flatMap(FinalReads::about)
        .toList();
  }

  private static Stream<Operation<?>> about(VertexKey vertex) {
    long id = vertex.id();
    return switch (vertex.kind()) {
      case PERSON ->
          Stream.of(new PersonProfile(id), new PersonMessages(id), new PersonFriends(id));
      case MESSAGE ->
          Stream.of(
              new MessageContent(id),
              new MessageCreator(id),
              new MessageForum(id),
              new MessageReplies(id));
      case FORUM -> Stream.empty();
    };
  }

  /** Returns the earliest reads of each type once more, since a cache has held those longest. */
  static List<Operation<?>> repeating(List<SampledRead> sample) {
    Set<Operation<?>> chosen = new LinkedHashSet<>();
    Map<OperationType, LongSummaryStatistics> spent = new EnumMap<>(OperationType.class);
    for (SampledRead read : sample) {
      LongSummaryStatistics micros =
          spent.computeIfAbsent(read.operation().type(), type -> new LongSummaryStatistics());
      if (micros.getCount() < REPEATS_PER_TYPE
          && micros.getSum() < MICROS_PER_TYPE
          && chosen.add(read.operation())) {
        micros.accept(read.micros());
      }
    }
    return List.copyOf(chosen);
  }
}
