package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.EnumNames;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;

/** Streams a graph into the tables with one COPY for each run of rows of the same table. */
final class CopySink implements GraphSink {
  private static final int BUFFER_CHARS = 1 << 16;

  private final CopyManager copier;
  private final StringBuilder buffer = new StringBuilder();
  private String table = "";
  private @Nullable CopyIn copy;

  private CopySink(CopyManager copier) {
    this.copier = copier;
  }

  static GraphFingerprint copy(Dataset dataset, Connection connection, Progress progress)
      throws SQLException {
    CopySink sink = new CopySink(connection.unwrap(PGConnection.class).getCopyAPI());
    try {
      GraphFingerprint fingerprint = GraphFingerprint.whileReading(dataset, sink, progress);
      sink.endCopy();
      return fingerprint;
    } catch (CopyFailure e) {
      throw e.failure;
    } finally {
      // While a COPY is open, the connection cannot even roll back.
      if (sink.copy != null && sink.copy.isActive()) {
        sink.copy.cancelCopy();
      }
    }
  }

  @Override
  public void vertex(Vertex vertex) {
    row(
        "staged_" + EnumNames.id(vertex.getClass().getSimpleName()),
        RecordSchema.of(vertex.getClass()).fields().stream()
            .map(field -> field.get(vertex))
            .toArray());
  }

  @Override
  public void edge(Relation relation, long source, long target, long value) {
    switch (relation) {
      case PLACE_IS_PART_OF_PLACE -> link("place", "parent", source, target);
      case ORGANISATION_IS_LOCATED_IN_PLACE -> link("organisation", "place", source, target);
      case TAGCLASS_IS_SUBCLASS_OF_TAGCLASS -> link("tagclass", "parent", source, target);
      case TAG_HAS_TYPE_TAGCLASS -> link("tag", "parent", source, target);
      case PERSON_IS_LOCATED_IN_PLACE -> link("person", "place", source, target);
      case FORUM_HAS_MODERATOR_PERSON -> link("forum", "person", source, target);
      case FORUM_CONTAINER_OF_POST -> link("post", "parent", target, source);
      case POST_HAS_CREATOR_PERSON -> link("post", "person", source, target);
      case POST_IS_LOCATED_IN_PLACE -> link("post", "place", source, target);
      case COMMENT_HAS_CREATOR_PERSON -> link("comment", "person", source, target);
      case COMMENT_IS_LOCATED_IN_PLACE -> link("comment", "place", source, target);
      case COMMENT_REPLY_OF_POST -> reply(source, "post", target);
      case COMMENT_REPLY_OF_COMMENT -> reply(source, "comment", target);
      case PERSON_HAS_INTEREST_TAG -> row("staged_tagging", "person", source, target);
      case PERSON_STUDY_AT_ORGANISATION -> row("study", source, target, value);
      case PERSON_WORK_AT_ORGANISATION -> row("job", source, target, value);
      case PERSON_KNOWS_PERSON ->
          row("knows (person_id, friend_id, creation_date)", source, target, value);
      case PERSON_LIKES_POST -> row("staged_like", "post", target, source, value);
      case PERSON_LIKES_COMMENT -> row("staged_like", "comment", target, source, value);
      case FORUM_HAS_MEMBER_PERSON ->
          row("membership (forum_id, person_id, join_date)", source, target, value);
      case FORUM_HAS_TAG_TAG -> row("staged_tagging", "forum", source, target);
      case POST_HAS_TAG_TAG -> row("staged_tagging", "post", source, target);
      case COMMENT_HAS_TAG_TAG -> row("staged_tagging", "comment", source, target);
    }
  }

  @Override
  public void email(long personId, String address) {
    row("staged_list", "emails", personId, address);
  }

  @Override
  public void language(long personId, String language) {
    row("staged_list", "languages", personId, language);
  }

  private void reply(long commentId, String parentKind, long parentId) {
    link("comment", "parent", commentId, parentId);
    link(parentKind, "reply", parentId, commentId);
  }

  private void link(String kind, String slot, long id, long otherId) {
    row("staged_link", kind, slot, id, otherId);
  }

  private void row(String target, Object... values) {
    try {
      if (!target.equals(table)) {
        endCopy();
        table = target;
        copy = copier.copyIn("COPY snb." + target + " FROM STDIN WITH (FORMAT csv)");
      }
      for (Object value : values) {
        append(value);
        buffer.append(',');
      }
      buffer.setCharAt(buffer.length() - 1, '\n');
      if (buffer.length() > BUFFER_CHARS) {
        flush(requireNonNull(copy));
      }
    } catch (SQLException e) {
      throw new CopyFailure(e);
    }
  }

  /** Appends a value. Text is always quoted, since COPY reads an empty, unquoted field as null. */
  private void append(Object value) {
    if (value instanceof String text) {
      if (text.indexOf('\0') >= 0) {
        throw new InvalidArgumentException(
            "PostgreSQL cannot store the character U+0000; remove it");
      }
      buffer.append('"').append(text.replace("\"", "\"\"")).append('"');
    } else {
      buffer.append(
          value instanceof Enum<?> constant
              ? EnumNames.id(constant)
              : ValueStyle.DEFAULT.scalar(value));
    }
  }

  private void flush(CopyIn open) throws SQLException {
    byte[] bytes = buffer.toString().getBytes(UTF_8);
    buffer.setLength(0);
    open.writeToCopy(bytes, 0, bytes.length);
  }

  private void endCopy() throws SQLException {
    if (copy != null) {
      flush(copy);
      copy.endCopy();
    }
  }

  /** Carries the database's failure past the reader, which would blame it on the current line. */
  private static final class CopyFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final SQLException failure;

    CopyFailure(SQLException failure) {
      super(failure);
      this.failure = failure;
    }
  }
}
