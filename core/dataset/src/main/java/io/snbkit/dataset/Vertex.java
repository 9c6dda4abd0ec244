package io.snbkit.dataset;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import java.time.Instant;

/** An entity of the graph with its own properties. Its relations arrive apart, as edges. */
public sealed interface Vertex {
  /**
   * Returns an id that is unique among vertices of its kind. Posts and comments share one range.
   */
  long id();

  /** Returns the person that an update adds. */
  static Person of(AddPerson person) {
    return new Person(
        person.personId(),
        person.personFirstName(),
        person.personLastName(),
        person.gender(),
        person.birthday(),
        person.creationDate(),
        person.locationIp(),
        person.browserUsed());
  }

  /** Returns the forum that an update adds. */
  static Forum of(AddForum forum) {
    return new Forum(forum.forumId(), forum.forumTitle(), forum.creationDate());
  }

  /** Returns the post that an update adds. */
  static Post of(AddPost post) {
    return new Post(
        post.postId(),
        post.imageFile(),
        post.creationDate(),
        post.locationIp(),
        post.browserUsed(),
        post.language(),
        post.content(),
        post.length());
  }

  /** Returns the comment that an update adds. */
  static Comment of(AddComment comment) {
    return new Comment(
        comment.commentId(),
        comment.creationDate(),
        comment.locationIp(),
        comment.browserUsed(),
        comment.content(),
        comment.length());
  }

  /** A city, a country or a continent. Names may repeat. */
  record Place(long id, String name, String url, PlaceType type) implements Vertex {}

  /** A company or a university. */
  record Organisation(long id, OrganisationType type, String name, String url) implements Vertex {}

  /** A node in the tree of tag classes. */
  record TagClass(long id, String name, String url) implements Vertex {}

  /** A topic. */
  record Tag(long id, String name, String url) implements Vertex {}

  /** A member of the network. */
  record Person(
      long id,
      String firstName,
      String lastName,
      String gender,
      Instant birthday,
      Instant creationDate,
      String locationIp,
      String browserUsed)
      implements Vertex {}

  /** A wall, an album or a group. */
  record Forum(long id, String title, Instant creationDate) implements Vertex {}

  /** A text, whose {@code imageFile} is empty, or a photo, whose {@code content} is. */
  record Post(
      long id,
      String imageFile,
      Instant creationDate,
      String locationIp,
      String browserUsed,
      String language,
      String content,
      int length)
      implements Vertex {}

  /** A reply to a post or a comment. */
  record Comment(
      long id,
      Instant creationDate,
      String locationIp,
      String browserUsed,
      String content,
      int length)
      implements Vertex {}

  /** The kinds of place. */
  enum PlaceType {
    CITY,
    COUNTRY,
    CONTINENT
  }

  /** The kinds of organisation. */
  enum OrganisationType {
    COMPANY,
    UNIVERSITY
  }
}
