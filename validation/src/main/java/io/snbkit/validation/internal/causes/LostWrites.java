package io.snbkit.validation.internal.causes;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.validation.Mismatch.FailedUpdate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Holds the vertices and edges that a backend lacks, each with the failure that is to blame. */
final class LostWrites {
  private static final Pattern PERSON_FIELD =
      Pattern.compile("person[12]?Id|personIdsInPath|friendId|replyAuthorId");
  private static final Pattern MESSAGE_FIELD = Pattern.compile("messageId|commentId");

  /** Pairs an update that wrote nothing with the first failure in the chain that led to that. */
  record Loss(Update update, FailedUpdate cause) {}

  private final List<Loss> all = new ArrayList<>();
  private final Map<VertexKey, FailedUpdate> vertices = new HashMap<>();
  private final Map<List<VertexKey>, FailedUpdate> edges = new HashMap<>();

  /** Returns the persons and messages that a read's parameters or one of its rows name. */
  static List<VertexKey> namedBy(Object readOrRow) {
    List<VertexKey> named = new ArrayList<>();
    for (RecordField field : RecordSchema.of(readOrRow.getClass()).fields()) {
      boolean person = PERSON_FIELD.matcher(field.name()).matches();
      if (person || MESSAGE_FIELD.matcher(field.name()).matches()) {
        VertexKey.Kind kind = person ? VertexKey.Kind.PERSON : VertexKey.Kind.MESSAGE;
        Object value = field.get(readOrRow);
        for (Object id : value instanceof List<?> ids ? ids : List.of(value)) {
          named.add(new VertexKey(kind, (Long) id));
        }
      }
    }
    return named;
  }

  void add(Update update, FailedUpdate cause) {
    all.add(new Loss(update, cause));
    UpdateDependencies ends = UpdateDependencies.of(update);
    ends.creates()
        .ifPresentOrElse(
            created -> vertices.put(created, cause), () -> edges.put(ends.needs(), cause));
  }

  List<Loss> all() {
    return all;
  }

  Optional<FailedUpdate> vertex(VertexKey key) {
    return Optional.ofNullable(vertices.get(key));
  }

  Optional<FailedUpdate> edge(VertexKey one, VertexKey other) {
    return Optional.ofNullable(edges.get(List.of(one, other)))
        .or(() -> Optional.ofNullable(edges.get(List.of(other, one))));
  }
}
