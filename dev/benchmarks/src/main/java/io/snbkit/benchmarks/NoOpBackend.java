package io.snbkit.benchmarks;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.spi.OperationSchema;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Does nothing, and answers each type with a few rows that the engine once gave. */
final class NoOpBackend implements Backend {
  // There are enough ids that no chain of short reads runs out of them.
  private static final int ROWS = 3;

  private final Map<OperationType, Object> answers = new EnumMap<>(OperationType.class);

  NoOpBackend(Path data) {
    Dataset dataset = Dataset.open(data);
    try (Backend engine = Backends.open("embedded:" + data)) {
      for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
        dataset.parameters(type).forEach(read -> keepLongest(engine, read));
      }
      for (Operation<?> read : dataset.parameters(OperationType.IC2)) {
        for (RecentFriendMessages.Row row : engine.execute((RecentFriendMessages) read)) {
          long person = row.personId();
          long message = row.messageId();
          Stream.of(
                  new PersonProfile(person),
                  new PersonMessages(person),
                  new PersonFriends(person),
                  new MessageContent(message),
                  new MessageCreator(message),
                  new MessageForum(message),
                  new MessageReplies(message))
              .forEach(shortRead -> keepLongest(engine, shortRead));
        }
      }
    }
    OperationType.Kind.UPDATE.types().forEach(type -> answers.put(type, Done.INSTANCE));
  }

  private void keepLongest(Backend engine, Operation<?> read) {
    Object answer = engine.execute(read);
    answers.merge(
        read.type(),
        answer instanceof List<?> rows ? rows.stream().limit(ROWS).toList() : answer,
        (one, other) ->
            OperationSchema.rows(one).size() >= OperationSchema.rows(other).size() ? one : other);
  }

  @Override
  @SuppressWarnings("unchecked") // Each answer is stored under its own type.
  public <R> R execute(Operation<R> operation) {
    return (R) requireNonNull(answers.get(operation.type()));
  }
}
