package io.snbkit.testkit;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A tiny graph, written out by a test. A person who is mentioned before being described is created
 * on the spot, as {@code P<id> L<id>} of Kraków. Times are milliseconds after {@link #at at(0)}.
 */
public final class Scenario {
  public static final long DAY = 86_400_000;

  public static final long FRANCE = 10;
  public static final long SPAIN = 11;
  public static final long POLAND = 12;
  public static final long AUSTRALIA = 13;
  public static final long PARIS = 20;
  public static final long MADRID = 21;
  public static final long KRAKOW = 22;

  /** The one university, in Paris. */
  public static final long SORBONNE = 30;

  // Companies: three in France, one in Spain.
  public static final long ACME = 40;
  public static final long ZENITH = 41;
  public static final long ECLAIR = 42;
  public static final long IBERIA = 43;

  // The classes are Thing > Music > Genre > Style, and Thing > Sport.
  public static final long SINGING = 60;
  public static final long JAZZ = 61;
  public static final long BEBOP = 62;
  public static final long JUDO = 63;

  /** A tag called Music, in the class Sport. */
  public static final long MUSIC = 64;

  public static final long APPLE = 65;
  public static final long EMIGRE = 66;

  /** The first of twelve tags whose names fall from T21 to T10 as their ids rise. */
  public static final long T21 = 70;

  /** Where posts go unless the test says otherwise. Person 999 moderates it. */
  public static final long WALL = 900;

  private final List<Update> updates = new ArrayList<>();
  private final Set<Long> persons = new HashSet<>();
  private final Set<Long> posts = new HashSet<>();

  public Scenario() {
    forum(WALL, "Wall", 999);
  }

  public static Instant at(long millis) {
    return Instant.parse("2012-01-01T00:00:00Z").plusMillis(millis);
  }

  /** Everything but the places, organisations and tags, in an order that can be applied. */
  public List<Update> updates() {
    return List.copyOf(updates);
  }

  /** Writes a data set. Without {@code withUpdates} it holds only the static part. */
  public Path write(Path folder, Layout layout, boolean withUpdates) {
    try (DatasetWriter writer = new DatasetWriter(folder, layout, DateStyle.TEXT)) {
      StaticPart.write(writer);
      if (withUpdates) {
        updates.forEach(writer::bulk);
      }
    }
    return folder;
  }

  public Scenario add(Update update) {
    if (update instanceof AddPerson person) {
      persons.add(person.personId());
    } else if (update instanceof AddPost post) {
      posts.add(post.postId());
    }
    updates.add(update);
    return this;
  }

  public PersonBuilder person(long id) {
    return new PersonBuilder(this, id);
  }

  private long known(long id) {
    if (!persons.contains(id)) {
      person(id).add();
    }
    return id;
  }

  /** Makes each person a friend of the next. */
  public Scenario chain(long... ids) {
    for (int i = 1; i < ids.length; i++) {
      knows(ids[i - 1], ids[i], 0);
    }
    return this;
  }

  public Scenario knows(long one, long other, long time) {
    return add(new AddFriendship(known(one), known(other), at(time)));
  }

  public Scenario forum(long id, String title, long moderator) {
    return add(new AddForum(id, title, at(0), known(moderator), List.of()));
  }

  public Scenario joins(long person, long forum, long time) {
    return add(new AddForumMembership(forum, known(person), at(time)));
  }

  /** A post from Poland, whose text is {@code m<id>}. */
  public Scenario post(long id, long author, long time, long... tags) {
    return post(id, author, time, WALL, POLAND, "", "m" + id, tags);
  }

  public Scenario postIn(long forum, long id, long author, long time) {
    return post(id, author, time, forum, POLAND, "", "m" + id);
  }

  public Scenario postFrom(long country, long id, long author, long time) {
    return post(id, author, time, WALL, country, "", "m" + id);
  }

  public Scenario postWith(long id, long author, String imageFile, String content) {
    return post(id, author, 0, WALL, POLAND, imageFile, content);
  }

  private Scenario post(
      long id,
      long author,
      long time,
      long forum,
      long country,
      String imageFile,
      String content,
      long... tags) {
    return add(
        new AddPost(
            id,
            imageFile,
            at(time),
            "10.0.0.2",
            "Opera",
            "pl",
            content,
            content.length(),
            known(author),
            forum,
            country,
            boxed(tags)));
  }

  /** A comment from Poland, whose text is {@code m<id>}. */
  public Scenario reply(long id, long author, long parent, long time, long... tags) {
    return replyFrom(POLAND, id, author, parent, time, tags);
  }

  public Scenario replyFrom(
      long country, long id, long author, long parent, long time, long... tags) {
    boolean toPost = posts.contains(parent);
    return add(
        new AddComment(
            id,
            at(time),
            "10.0.0.3",
            "Safari",
            "m" + id,
            2,
            known(author),
            country,
            toPost ? parent : -1,
            toPost ? -1 : parent,
            boxed(tags)));
  }

  public Scenario likes(long person, long message, long time) {
    return add(
        posts.contains(message)
            ? new AddPostLike(known(person), message, at(time))
            : new AddCommentLike(known(person), message, at(time)));
  }

  static List<Long> boxed(long... ids) {
    return Arrays.stream(ids).boxed().toList();
  }
}
