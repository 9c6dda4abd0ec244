package io.snbkit.validation.internal.operations;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Picks the persons and messages of a {@link GraphExcerpt} in a first pass over the graph: some
 * persons with their messages, and some messages with their authors and parent posts.
 */
final class ExcerptPicker implements GraphSink {
  private static final int PERSONS = 500;
  private static final int MESSAGES_OF_A_PERSON = 200;
  private static final int MESSAGES = 4000;

  private final long seed;
  private final SeededSample personSample;
  private final SeededSample messageSample;
  private final Map<Long, SeededSample> messagesByAuthor = new HashMap<>();
  private final Set<Long> sampledMessages = new HashSet<>();
  private final Set<Long> authors = new HashSet<>();
  private final Set<Long> parents = new HashSet<>();
  private boolean verticesEnded;

  ExcerptPicker(long seed) {
    this.seed = seed;
    personSample = new SeededSample(PERSONS, seed);
    messageSample = new SeededSample(MESSAGES, seed);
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
          .forEach(id -> messagesByAuthor.put(id, new SeededSample(MESSAGES_OF_A_PERSON, seed)));
      sampledMessages.addAll(messageSample.values());
    }
    if (relation == Relation.POST_HAS_CREATOR_PERSON
        || relation == Relation.COMMENT_HAS_CREATOR_PERSON) {
      SeededSample written = messagesByAuthor.get(targetId);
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
