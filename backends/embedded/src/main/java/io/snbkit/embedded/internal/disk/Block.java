package io.snbkit.embedded.internal.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * A run of graph elements as bytes. The bulk load and the commits both write these, so a restart
 * reads rows and repeats no transaction.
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

  private final FastByteArrayOutputStream out = new FastByteArrayOutputStream(512);

  int size() {
    return out.length;
  }

  /** Returns the bytes, and starts an empty block. */
  byte[] take() {
    byte[] bytes = Arrays.copyOf(out.array, out.length);
    out.reset();
    return bytes;
  }

  @Override
  public void vertex(Vertex vertex) {
    out.writeByte(VERTEX);
    out.writeByte(VERTICES.indexOf(vertex.getClass()));
    for (RecordField field : RecordShape.of(vertex.getClass()).fields()) {
      Object value = field.get(vertex);
      switch (field.kind()) {
        case LONG -> out.writeLong((Long) value);
        case INT -> out.writeInt((Integer) value);
        case DATE -> out.writeLong(((Instant) value).toEpochMilli());
        case TEXT -> writeText((String) value);
        default -> writeText(((Enum<?>) value).name());
      }
    }
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    out.writeByte(value == 0 ? EDGE : EDGE_WITH_VALUE);
    out.writeByte(RELATIONS.indexOf(relation));
    out.writeLong(sourceId);
    out.writeLong(targetId);
    if (value != 0) {
      out.writeLong(value);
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
    out.writeByte(kind);
    out.writeLong(personId);
    writeText(text);
  }

  private void writeText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes, 0, bytes.length);
  }

  static void read(ByteBuffer in, GraphSink sink) {
    while (in.hasRemaining()) {
      byte kind = in.get();
      switch (kind) {
        case VERTEX -> sink.vertex(readVertex(in));
        case EDGE -> sink.edge(RELATIONS.get(in.get()), in.getLong(), in.getLong(), 0);
        case EDGE_WITH_VALUE ->
            sink.edge(RELATIONS.get(in.get()), in.getLong(), in.getLong(), in.getLong());
        case EMAIL -> sink.email(in.getLong(), readText(in));
        case LANGUAGE -> sink.language(in.getLong(), readText(in));
        default -> throw new IllegalArgumentException("a row is of the unknown kind " + kind);
      }
    }
  }

  private static Vertex readVertex(ByteBuffer in) {
    RecordShape shape = RecordShape.of(VERTICES.get(in.get()));
    Object[] values = new Object[shape.fields().size()];
    for (int i = 0; i < values.length; i++) {
      RecordField field = shape.fields().get(i);
      values[i] =
          switch (field.kind()) {
            case LONG -> in.getLong();
            case INT -> in.getInt();
            case DATE -> Instant.ofEpochMilli(in.getLong());
            case TEXT -> readText(in);
            default ->
                field.valueClass() == Vertex.PlaceType.class
                    ? Vertex.PlaceType.valueOf(readText(in))
                    : Vertex.OrganisationType.valueOf(readText(in));
          };
    }
    return (Vertex) shape.create(values);
  }

  private static String readText(ByteBuffer in) {
    int length = in.getInt();
    String text = new String(in.array(), in.arrayOffset() + in.position(), length, UTF_8);
    in.position(in.position() + length);
    return text;
  }
}
