package io.snbkit.validation;

import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A person, forum or message that an operation or a row mentions. */
record Reference(Kind kind, long id) {
  enum Kind {
    PERSON,
    FORUM,
    MESSAGE
  }

  private static final Map<Kind, Set<String>> FIELDS =
      Map.of(
          Kind.PERSON,
              Set.of(
                  "personId",
                  "person1Id",
                  "person2Id",
                  "friendId",
                  "authorPersonId",
                  "moderatorId",
                  "replyAuthorId"),
          Kind.FORUM, Set.of("forumId"),
          Kind.MESSAGE,
              Set.of("messageId", "postId", "commentId", "replyToPostId", "replyToCommentId"));

  /** In the order of the fields, so for an update that creates something, that comes first. */
  static List<Reference> in(Object record) {
    List<Reference> found = new ArrayList<>();
    for (RecordField field : RecordShape.of(record.getClass()).fields()) {
      FIELDS.forEach(
          (kind, names) -> {
            if (names.contains(field.name()) && (Long) field.get(record) != AddComment.NO_PARENT) {
              found.add(new Reference(kind, (Long) field.get(record)));
            }
          });
    }
    return found;
  }

  static Optional<Reference> createdBy(Update update) {
    boolean creates =
        update instanceof AddPerson
            || update instanceof AddForum
            || update instanceof AddPost
            || update instanceof AddComment;
    return creates ? Optional.of(in(update).get(0)) : Optional.empty();
  }
}
