package io.snbkit.dataset.internal.check;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.internal.GraphSampler;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.dataset.internal.check.Expectation.Topic;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** What the first rows of the update streams show of the graph that they continue. */
final class StreamExpectations {
  private static final int ROWS_READ = 2000;
  private static final int SAMPLE = 32;

  private final Set<Long> newPersons = new HashSet<>();
  private final Set<Long> newMessages = new HashSet<>();
  private final Set<Long> persons = new LinkedHashSet<>();
  private final Set<Long> messages = new LinkedHashSet<>();
  private final List<Expectation> created = new ArrayList<>();

  private StreamExpectations() {}

  static List<List<Expectation>> of(List<Path> streams) {
    StreamExpectations found = new StreamExpectations();
    try (Stream<ScheduledUpdate> rows = UpdateStreams.merged(streams)) {
      rows.limit(ROWS_READ).map(ScheduledUpdate::update).forEach(found::add);
    } catch (InvalidArgumentException e) {
      // A run refuses a malformed row if it gets that far. The rows before it still count here.
    }
    found.persons.removeAll(found.newPersons);
    found.messages.removeAll(found.newMessages);
    return List.of(
        existing(found.persons, "person", PersonProfile::new),
        existing(found.messages, "message", MessageContent::new),
        GraphSampler.spread(found.created, SAMPLE));
  }

  private void add(Update update) {
    if (update instanceof AddPerson person) {
      newPersons.add(person.personId());
      created.add(
          ifPresent(
              new PersonProfile(person.personId()), GraphExpectations.person(Vertex.of(person))));
    } else if (update instanceof AddPost post) {
      newMessages.add(post.postId());
      persons.add(post.authorPersonId());
      created.add(
          ifPresent(new MessageContent(post.postId()), GraphExpectations.post(Vertex.of(post))));
    } else if (update instanceof AddComment comment) {
      newMessages.add(comment.commentId());
      persons.add(comment.authorPersonId());
      created.add(
          ifPresent(
              new MessageContent(comment.commentId()),
              GraphExpectations.comment(Vertex.of(comment))));
    } else if (update instanceof AddPostLike like) {
      persons.add(like.personId());
      messages.add(like.postId());
    } else if (update instanceof AddCommentLike like) {
      persons.add(like.personId());
      messages.add(like.commentId());
    } else if (update instanceof AddFriendship pair) {
      persons.addAll(List.of(pair.person1Id(), pair.person2Id()));
    } else if (update instanceof AddForumMembership member) {
      persons.add(member.personId());
    }
  }

  /** The backend may have had the update or not, but must not use its id for something else. */
  private static Expectation ifPresent(Operation<?> lookup, Expectation content) {
    return new Expectation(
        Topic.REFERENCES,
        backend -> {
          // An unknown id ends the test here, and leaves it undecided.
          backend.execute(lookup);
          return content.against(backend);
        });
  }

  private static List<Expectation> existing(
      Set<Long> ids, String kind, LongFunction<Operation<?>> lookup) {
    return GraphSampler.spread(List.copyOf(ids), SAMPLE).stream()
        .map(
            id ->
                Expectation.exists(
                    Topic.REFERENCES,
                    "%s %s, which the first updates refer to".formatted(kind, id),
                    lookup.apply(id)))
        .toList();
  }
}
