package io.snbkit.validation;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The first pass over a graph, which picks the persons and messages of an {@link Excerpt}: some
 * persons with their messages, and some messages with their authors and the posts that they reply
 * to.
 */
final class ExcerptChoice implements GraphSink {
  private static final int PERSONS = 500;
  private static final int MESSAGES_OF_A_PERSON = 200;
  private static final int MESSAGES = 4000;

  private final long seed;
  private final Sample personSample;
  private final Sample messageSample;
  private final Map<Long, Sample> messagesByAuthor = new HashMap<>();
  private final Set<Long> sampledMessages = new HashSet<>();
  private final Set<Long> authors = new HashSet<>();
  private final Set<Long> parents = new HashSet<>();
  private boolean verticesEnded;

  ExcerptChoice(long seed) {
    this.seed = seed;
    personSample = new Sample(PERSONS, seed);
    messageSample = new Sample(MESSAGES, seed);
  }

  @Override
  public void vertex(Vertex vertex) {
    if (vertex instanceof Vertex.Person) {
      personSample.offer(vertex.id());
    } else if (vertex instanceof Vertex.Post || vertex instanceof Vertex.Comment) {
      messageSample.offer(vertex.id());
    }
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    if (!verticesEnded) {
      verticesEnded = true;
      personSample
          .values()
          .forEach(id -> messagesByAuthor.put(id, new Sample(MESSAGES_OF_A_PERSON, seed)));
      sampledMessages.addAll(messageSample.values());
    }
    if (relation == Relation.POST_HAS_CREATOR_PERSON
        || relation == Relation.COMMENT_HAS_CREATOR_PERSON) {
      Sample written = messagesByAuthor.get(targetId);
      if (written != null) {
        written.offer(sourceId);
      }
      if (sampledMessages.contains(sourceId)) {
        authors.add(targetId);
      }
    } else if (relation == Relation.COMMENT_REPLY_OF_POST && sampledMessages.contains(sourceId)) {
      parents.add(targetId);
    }
  }

  @Override
  public void email(long personId, String address) {}

  @Override
  public void language(long personId, String language) {}

  Set<Long> persons() {
    Set<Long> ids = new HashSet<>(authors);
    ids.addAll(personSample.values());
    return ids;
  }

  Set<Long> messages() {
    Set<Long> ids = new HashSet<>(sampledMessages);
    ids.addAll(parents);
    messagesByAuthor.values().forEach(written -> ids.addAll(written.values()));
    return ids;
  }
}
