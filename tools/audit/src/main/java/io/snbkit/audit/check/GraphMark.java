package io.snbkit.audit.check;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A person or a post by which a loaded graph is known again, even when its files have gone.
 *
 * @param created the creation date, in milliseconds
 * @param text a hash of the person's first name, or of the post's text
 */
record GraphMark(boolean person, long id, long created, int text) {
  private static final int OF_EACH_KIND = 8;

  /** What a backend shows of a mark. */
  enum Sighting {
    PRESENT,
    ABSENT,
    /** The read is not implemented, or has a mistake. */
    UNKNOWN
  }

  static List<GraphMark> of(Dataset dataset) {
    GraphSampler files = new GraphSampler(dataset);
    return Stream.concat(
            files.vertices(Vertex.Person.class, OF_EACH_KIND).stream().map(GraphMark::of),
            files.vertices(Vertex.Post.class, OF_EACH_KIND).stream().map(GraphMark::of))
        .toList();
  }

  private static GraphMark of(Vertex.Person person) {
    return new GraphMark(
        true, person.id(), person.creationDate().toEpochMilli(), person.firstName().hashCode());
  }

  private static GraphMark of(Vertex.Post post) {
    String text = post.content().isEmpty() ? post.imageFile() : post.content();
    return new GraphMark(false, post.id(), post.creationDate().toEpochMilli(), text.hashCode());
  }

  /** Either the date or the text will do, since the queries may still have mistakes. */
  Sighting in(Backend backend) {
    try {
      if (person) {
        PersonProfile.Row row = backend.execute(new PersonProfile(id));
        return compare(row.creationDate(), row.firstName());
      }
      MessageContent.Row row = backend.execute(new MessageContent(id));
      return compare(row.messageCreationDate(), row.messageContent());
    } catch (NotFoundException | UnavailableException e) {
      Futures.requireNotInterrupted();
      return Sighting.ABSENT;
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      return Sighting.UNKNOWN;
    }
  }

  private Sighting compare(Instant date, String found) {
    return date.toEpochMilli() == created || found.hashCode() == text
        ? Sighting.PRESENT
        : Sighting.ABSENT;
  }

  static Set<Sighting> sightings(List<GraphMark> marks, Backend backend) {
    return marks.stream().map(mark -> mark.in(backend)).collect(Collectors.toSet());
  }
}
