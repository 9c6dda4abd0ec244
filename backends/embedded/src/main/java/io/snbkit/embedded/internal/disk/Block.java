package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.files.binary.RecordBytes;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A run of graph elements as bytes. Commits write these, so a restart reads rows and repeats no
 * transaction.
 *
 * <p>The stored format depends on the order of {@link #VERTICES}, of {@link Relation} and of the
 * vertices' fields.
 */
final class Block implements GraphSink {
  private static final byte VERTEX = 1;
  private static final byte EDGE = 2;
  private static final byte EDGE_WITH_VALUE = 3;
  private static final byte EMAIL = 4;
  private static final byte LANGUAGE = 5;
  private static final List<Class<? extends Vertex>> VERTICES =
      List.of(
          Vertex.Place.class,
          Vertex.Organisation.class,
          Vertex.TagClass.class,
          Vertex.Tag.class,
          Vertex.Person.class,
          Vertex.Forum.class,
          Vertex.Post.class,
          Vertex.Comment.class);
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  private final RecordBytes out = new RecordBytes();

  int size() {
    return out.size();
  }

  /** Returns the bytes, and starts an empty block. */
  byte[] take() {
    return out.take();
  }

  @Override
  public void vertex(Vertex vertex) {
    out.room(2).put(VERTEX).put((byte) VERTICES.indexOf(vertex.getClass()));
    out.putRecord(vertex);
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    ByteBuffer row = out.room(2 + 3 * Long.BYTES);
    row.put(value == 0 ? EDGE : EDGE_WITH_VALUE).put((byte) RELATIONS.indexOf(relation));
    row.putLong(sourceId).putLong(targetId);
    if (value != 0) {
      row.putLong(value);
    }
  }

  @Override
  public void email(long personId, String address) {
    listEntry(EMAIL, personId, address);
  }

  @Override
  public void language(long personId, String language) {
    listEntry(LANGUAGE, personId, language);
  }

  private void listEntry(byte kind, long personId, String text) {
    out.room(1 + Long.BYTES).put(kind).putLong(personId);
    out.putText(text);
  }

  static void read(ByteBuffer in, GraphSink sink) {
    while (in.hasRemaining()) {
      byte kind = in.get();
      switch (kind) {
        case VERTEX ->
            sink.vertex(
                (Vertex) RecordBytes.getRecord(in, RecordSchema.of(VERTICES.get(in.get()))));
        case EDGE -> sink.edge(RELATIONS.get(in.get()), in.getLong(), in.getLong(), 0);
        case EDGE_WITH_VALUE ->
            sink.edge(RELATIONS.get(in.get()), in.getLong(), in.getLong(), in.getLong());
        case EMAIL -> sink.email(in.getLong(), RecordBytes.getText(in));
        case LANGUAGE -> sink.language(in.getLong(), RecordBytes.getText(in));
        default -> throw new IllegalArgumentException("a row is of the unknown kind " + kind);
      }
    }
  }
}
