package io.snbkit.driver.formats.validation;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Refuses a validation file whose lines no run can have written in this order. Its answers depend
 * on the updates above them, so such a file would fail a right backend.
 */
public final class LineOrder {
  private final Path file;
  private final Map<Update, Long> updates = new HashMap<>();
  private final Map<VertexKey, Long> firstUses = new HashMap<>();

  public LineOrder(Path file) {
    this.file = file;
  }

  /** Takes the file's next line. */
  public void require(ValidationLine line) {
    needs(line.operation()).forEach(vertex -> firstUses.putIfAbsent(vertex, line.number()));
    if (!(line.operation() instanceof Update update)) {
      return;
    }
    Long earlier = updates.putIfAbsent(update, line.number());
    if (earlier != null) {
      throw TextFiles.atLine(
          file,
          line.number(),
          "this update is also on line %s, so two validation files have been joined; each starts from a freshly loaded graph, so validate them one by one"
              .formatted(earlier),
          null);
    }
    VertexKey created = UpdateDependencies.of(update).creates().orElse(null);
    Long use = created == null ? null : firstUses.get(created);
    if (use != null && use < line.number()) {
      throw TextFiles.atLine(
          file,
          use,
          "this needs %s, which only line %s creates, so the lines have been sorted, shuffled or joined; an answer depends on the updates above it, so use the file as it was written"
              .formatted(created, line.number()),
          null);
    }
  }

  /** Lists the vertices without which the operation cannot have succeeded. */
  private static List<VertexKey> needs(Operation<?> operation) {
    // LDBC's own streams are reported to hold a like just before its message.
    if (operation instanceof AddPostLike || operation instanceof AddCommentLike) {
      return List.of();
    }
    if (operation instanceof Update update) {
      return UpdateDependencies.of(update).needs();
    }
    if (operation instanceof PersonProfile read) {
      return List.of(new VertexKey(VertexKey.Kind.PERSON, read.personId()));
    }
    if (operation instanceof MessageContent read) {
      return message(read.messageId());
    }
    if (operation instanceof MessageCreator read) {
      return message(read.messageId());
    }
    return operation instanceof MessageForum read ? message(read.messageId()) : List.of();
  }

  private static List<VertexKey> message(long id) {
    return List.of(new VertexKey(VertexKey.Kind.MESSAGE, id));
  }
}
