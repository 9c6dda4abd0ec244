package io.snbkit.dataset.identity;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;

/**
 * Passes a graph on, and sums the hashes of its elements, so that their order does not count. It
 * uses only hashes that Java specifies, since the sum is stored.
 */
public final class HashingSink implements GraphSink {
  static final GraphSink NOWHERE =
      new GraphSink() {
        @Override
        public void vertex(Vertex vertex) {}

        @Override
        public void edge(Relation relation, long sourceId, long targetId, long value) {}

        @Override
        public void email(long personId, String address) {}

        @Override
        public void language(long personId, String language) {}
      };

  private static final long ODD_MULTIPLIER = 0x9e3779b97f4a7c15L;

  private final GraphSink next;
  private long sum;
  private long persons;

  HashingSink(GraphSink next) {
    this.next = next;
  }

  /** Every bit of the result depends on every bit of both numbers, so sums do not cancel out. */
  public static long mix(long hash, long value) {
    long mixed = (hash ^ (hash >>> 29) ^ value) * ODD_MULTIPLIER + 1;
    mixed = (mixed ^ (mixed >>> 32)) * ODD_MULTIPLIER;
    return mixed ^ (mixed >>> 32);
  }

  long sum() {
    return sum;
  }

  long persons() {
    return persons;
  }

  @Override
  public void vertex(Vertex vertex) {
    next.vertex(vertex);
    // Nearly all vertices are messages, and reflection would take a tenth of their load.
    if (vertex instanceof Vertex.Comment comment) {
      sum += hash(comment);
    } else if (vertex instanceof Vertex.Post post) {
      sum += hash(post);
    } else {
      persons += vertex instanceof Vertex.Person ? 1 : 0;
      sum += hashOfFields(vertex);
    }
  }

  private static long hashOfFields(Vertex vertex) {
    long hash = start(vertex.getClass().getSimpleName());
    for (RecordField field : RecordSchema.of(vertex.getClass()).fields()) {
      hash = mix(hash, number(field.get(vertex)));
    }
    return hash;
  }

  private static long hash(Vertex.Comment comment) {
    long hash = mix(mix(start("Comment"), comment.id()), comment.creationDate().toEpochMilli());
    hash = mix(mix(hash, ofText(comment.locationIp())), ofText(comment.browserUsed()));
    return mix(mix(hash, ofText(comment.content())), comment.length());
  }

  private static long hash(Vertex.Post post) {
    long hash = mix(mix(start("Post"), post.id()), ofText(post.imageFile()));
    hash = mix(mix(hash, post.creationDate().toEpochMilli()), ofText(post.locationIp()));
    hash = mix(mix(hash, ofText(post.browserUsed())), ofText(post.language()));
    return mix(mix(hash, ofText(post.content())), post.length());
  }

  private static long number(Object value) {
    if (value instanceof Number number) {
      return number.longValue();
    }
    if (value instanceof Instant date) {
      return date.toEpochMilli();
    }
    return ofText(value instanceof Enum<?> constant ? constant.name() : (String) value);
  }

  private static long ofText(String text) {
    return (long) text.length() << Integer.SIZE ^ text.hashCode();
  }

  private static long start(String kind) {
    return mix(0, kind.hashCode());
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    next.edge(relation, sourceId, targetId, value);
    // A friendship may be written from either end.
    boolean turned = relation == Relation.PERSON_KNOWS_PERSON && sourceId > targetId;
    long first = mix(start(relation.name()), turned ? targetId : sourceId);
    sum += mix(mix(first, turned ? sourceId : targetId), value);
  }

  @Override
  public void email(long personId, String address) {
    next.email(personId, address);
    sum += mix(mix(start("email"), personId), ofText(address));
  }

  @Override
  public void language(long personId, String language) {
    next.language(personId, language);
    sum += mix(mix(start("language"), personId), ofText(language));
  }
}
