package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Forums;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.StoredUpdates;
import io.snbkit.sdk.text.Display;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** Reads an update back from the graph, and compares it with what was sent. */
public final class ProbeQuery {
  private final Graph graph;
  private final Persons persons;
  private final Messages messages;
  private final int stamp;

  private ProbeQuery(Snapshot snapshot) {
    graph = snapshot.graph();
    persons = graph.persons;
    messages = graph.messages;
    stamp = snapshot.stamp();
  }

  public static Presence run(Snapshot snapshot, Update update) {
    try {
      return new ProbeQuery(snapshot).find(update);
    } catch (NotFoundException e) {
      return Presence.ABSENT;
    }
  }

  private Presence find(Update update) {
    if (update instanceof AddPerson person) {
      return StoredUpdates.compare(update, storedPerson(person(person.personId())));
    }
    if (update instanceof AddForum forum) {
      return StoredUpdates.compare(
          update, storedForum(graph.forums.require(forum.forumId(), stamp)));
    }
    if (update instanceof AddPost post) {
      return StoredUpdates.compare(update, storedPost(messages.requirePost(post.postId(), stamp)));
    }
    if (update instanceof AddComment comment) {
      return StoredUpdates.compare(
          update, storedComment(messages.requireComment(comment.commentId(), stamp)));
    }
    if (update instanceof AddPostLike like) {
      int post = messages.requirePost(like.postId(), stamp);
      return edge(update, messages.likers, post, person(like.personId()));
    }
    if (update instanceof AddCommentLike like) {
      int comment = messages.requireComment(like.commentId(), stamp);
      return edge(update, messages.likers, comment, person(like.personId()));
    }
    if (update instanceof AddForumMembership member) {
      int forum = graph.forums.require(member.forumId(), stamp);
      return edge(update, persons.memberships, person(member.personId()), forum);
    }
    AddFriendship pair = (AddFriendship) update;
    int one = person(pair.person1Id());
    int other = person(pair.person2Id());
    Presence forwards = edge(update, persons.friends, one, other);
    return forwards.equals(edge(update, persons.friends, other, one))
        ? forwards
        : Presence.partial("its two directions differ");
  }

  private int person(long id) {
    return persons.require(id, stamp);
  }

  private Presence edge(Update update, Edges edges, int source, int target) {
    for (Edges.Cursor edge = edges.of(source, stamp); edge.next(); ) {
      if (edge.target() == target) {
        Instant date = Instant.ofEpochMilli(edge.date());
        return date.equals(update.creationDate())
            ? Presence.WHOLE
            : Presence.partial(Display.difference("creationDate", date, update.creationDate()));
      }
    }
    return Presence.ABSENT;
  }

  private AddPerson storedPerson(int person) {
    return new AddPerson(
        persons.id(person),
        persons.firstName.get(person),
        persons.lastName.get(person),
        persons.gender.get(person),
        persons.birthday.date(person),
        persons.creationDate.date(person),
        persons.locationIp.get(person),
        persons.browser.get(person),
        graph.places.id(persons.city.get(person)),
        persons.languages.get(person),
        persons.emails.get(person),
        tagIds(persons.interests.get(person)),
        affiliations(persons.studies.get(person)),
        affiliations(persons.jobs.get(person)));
  }

  private AddForum storedForum(int forum) {
    Forums forums = graph.forums;
    return new AddForum(
        forums.id(forum),
        forums.title.get(forum),
        forums.creationDate.date(forum),
        persons.id(forums.moderator.get(forum)),
        tagIds(forums.tags.get(forum)));
  }

  private AddPost storedPost(int post) {
    return new AddPost(
        messages.id(post),
        messages.imageFile.get(post),
        messages.creationDate.date(post),
        messages.locationIp.get(post),
        messages.browser.get(post),
        messages.language.get(post),
        messages.content.get(post),
        messages.length.get(post),
        persons.id(messages.creator.get(post)),
        graph.forums.id(messages.parent.get(post)),
        graph.places.id(messages.country.get(post)),
        tagIds(messages.tags.get(post)));
  }

  private AddComment storedComment(int comment) {
    int parent = messages.parent.get(comment);
    return new AddComment(
        messages.id(comment),
        messages.creationDate.date(comment),
        messages.locationIp.get(comment),
        messages.browser.get(comment),
        messages.content.get(comment),
        messages.length.get(comment),
        persons.id(messages.creator.get(comment)),
        graph.places.id(messages.country.get(comment)),
        messages.isPost(parent) ? messages.id(parent) : AddComment.NO_PARENT,
        messages.isPost(parent) ? AddComment.NO_PARENT : messages.id(parent),
        tagIds(messages.tags.get(comment)));
  }

  private List<Long> tagIds(int[] tags) {
    return Arrays.stream(tags).mapToObj(graph.tags::id).toList();
  }

  private List<AddPerson.Affiliation> affiliations(List<Persons.Affiliation> stored) {
    return stored.stream()
        .map(at -> new AddPerson.Affiliation(graph.organisations.id(at.organisation()), at.year()))
        .toList();
  }
}
