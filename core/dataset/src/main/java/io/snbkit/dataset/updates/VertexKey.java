package io.snbkit.dataset.updates;

import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.text.EnumNames;
import java.util.Optional;

/** Names a vertex of a kind that an update can create. Ids are unique only within a kind. */
public record VertexKey(Kind kind, long id) {
  /** Posts and comments share their ids, so they are one kind. */
  public enum Kind {
    PERSON,
    FORUM,
    MESSAGE
  }

  /** Returns the short read that finds this person or message. No read finds a forum. */
  public Optional<Operation<?>> lookup() {
    return switch (kind) {
      case PERSON -> Optional.of(new PersonProfile(id));
      case MESSAGE -> Optional.of(new MessageContent(id));
      case FORUM -> Optional.empty();
    };
  }

  /** Returns the vertex's name in messages, such as "person 933". */
  @Override
  public String toString() {
    return EnumNames.id(kind) + " " + id;
  }
}
