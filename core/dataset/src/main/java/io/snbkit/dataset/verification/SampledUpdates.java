package io.snbkit.dataset.verification;

import static io.snbkit.dataset.Relation.COMMENT_HAS_CREATOR_PERSON;
import static io.snbkit.dataset.Relation.COMMENT_HAS_TAG_TAG;
import static io.snbkit.dataset.Relation.COMMENT_IS_LOCATED_IN_PLACE;
import static io.snbkit.dataset.Relation.COMMENT_REPLY_OF_COMMENT;
import static io.snbkit.dataset.Relation.COMMENT_REPLY_OF_POST;
import static io.snbkit.dataset.Relation.FORUM_CONTAINER_OF_POST;
import static io.snbkit.dataset.Relation.FORUM_HAS_MEMBER_PERSON;
import static io.snbkit.dataset.Relation.FORUM_HAS_MODERATOR_PERSON;
import static io.snbkit.dataset.Relation.FORUM_HAS_TAG_TAG;
import static io.snbkit.dataset.Relation.PERSON_HAS_INTEREST_TAG;
import static io.snbkit.dataset.Relation.PERSON_IS_LOCATED_IN_PLACE;
import static io.snbkit.dataset.Relation.PERSON_KNOWS_PERSON;
import static io.snbkit.dataset.Relation.PERSON_LIKES_COMMENT;
import static io.snbkit.dataset.Relation.PERSON_LIKES_POST;
import static io.snbkit.dataset.Relation.PERSON_STUDY_AT_ORGANISATION;
import static io.snbkit.dataset.Relation.PERSON_WORK_AT_ORGANISATION;
import static io.snbkit.dataset.Relation.POST_HAS_CREATOR_PERSON;
import static io.snbkit.dataset.Relation.POST_HAS_TAG_TAG;
import static io.snbkit.dataset.Relation.POST_IS_LOCATED_IN_PLACE;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns the sampled rows into the updates that would have made them. An element that the files give
 * incompletely, or twice with different values, is left out, since loaders differ in what they
 * keep.
 */
record SampledUpdates(GraphFiles files, GraphCensus census) {
  /** The tables that a person's update fills, by the field that holds their rows. */
  static final Map<String, GraphTable> OF_PERSON =
      byField(
          Vertex.Person.class,
          Map.of(
              "cityId", GraphTable.of(PERSON_IS_LOCATED_IN_PLACE),
              "languages", GraphTable.LANGUAGES,
              "emails", GraphTable.EMAILS,
              "tagIds", GraphTable.of(PERSON_HAS_INTEREST_TAG),
              "studyAt", GraphTable.of(PERSON_STUDY_AT_ORGANISATION),
              "workAt", GraphTable.of(PERSON_WORK_AT_ORGANISATION)));

  static final Map<String, GraphTable> OF_FORUM =
      byField(
          Vertex.Forum.class,
          Map.of(
              "moderatorId", GraphTable.of(FORUM_HAS_MODERATOR_PERSON),
              "tagIds", GraphTable.of(FORUM_HAS_TAG_TAG)));

  static final Map<String, GraphTable> OF_POST =
      byField(
          Vertex.Post.class,
          Map.of(
              "authorPersonId", GraphTable.of(POST_HAS_CREATOR_PERSON),
              "forumId", GraphTable.of(FORUM_CONTAINER_OF_POST),
              "countryId", GraphTable.of(POST_IS_LOCATED_IN_PLACE),
              "tagIds", GraphTable.of(POST_HAS_TAG_TAG)));

  static final Map<String, GraphTable> OF_COMMENT =
      byField(
          Vertex.Comment.class,
          Map.of(
              "authorPersonId", GraphTable.of(COMMENT_HAS_CREATOR_PERSON),
              "countryId", GraphTable.of(COMMENT_IS_LOCATED_IN_PLACE),
              "replyToPostId", GraphTable.of(COMMENT_REPLY_OF_POST),
              "replyToCommentId", GraphTable.of(COMMENT_REPLY_OF_COMMENT),
              "tagIds", GraphTable.of(COMMENT_HAS_TAG_TAG)));

  /** The vertex's own table comes first, under the empty name. */
  private static Map<String, GraphTable> byField(
      Class<? extends Vertex> kind, Map<String, GraphTable> edges) {
    Map<String, GraphTable> tables = new TreeMap<>(edges);
    tables.put("", GraphTable.of(kind));
    return Collections.unmodifiableMap(tables);
  }

  List<AddPerson> persons() {
    Set<Long> ids = owners(OF_PERSON);
    Adjacency cities = files.from(PERSON_IS_LOCATED_IN_PLACE, ids);
    Adjacency interests = files.from(PERSON_HAS_INTEREST_TAG, ids);
    Adjacency studies = files.from(PERSON_STUDY_AT_ORGANISATION, ids);
    Adjacency jobs = files.from(PERSON_WORK_AT_ORGANISATION, ids);
    Map<Long, List<String>> languages = files.texts(GraphTable.LANGUAGES, ids);
    Map<Long, List<String>> emails = files.texts(GraphTable.EMAILS, ids);
    return build(
        vertices(Vertex.Person.class, ids),
        person ->
            new AddPerson(
                person.id(),
                person.firstName(),
                person.lastName(),
                person.gender(),
                person.birthday(),
                person.creationDate(),
                person.locationIp(),
                person.browserUsed(),
                only(cities, person),
                languages.getOrDefault(person.id(), List.of()),
                emails.getOrDefault(person.id(), List.of()),
                interests.neighbours(person.id()),
                affiliations(studies.edges(person.id())),
                affiliations(jobs.edges(person.id()))));
  }

  private static List<AddPerson.Affiliation> affiliations(List<Edge> edges) {
    return edges.stream()
        .map(edge -> new AddPerson.Affiliation(edge.target(), (int) edge.value()))
        .distinct()
        .toList();
  }

  List<AddForum> forums() {
    Set<Long> ids = owners(OF_FORUM);
    Adjacency moderators = files.from(FORUM_HAS_MODERATOR_PERSON, ids);
    Adjacency tags = files.from(FORUM_HAS_TAG_TAG, ids);
    return build(
        vertices(Vertex.Forum.class, ids),
        forum ->
            new AddForum(
                forum.id(),
                forum.title(),
                forum.creationDate(),
                only(moderators, forum),
                tags.neighbours(forum.id())));
  }

  List<AddPost> posts() {
    Set<Long> ids = owners(OF_POST);
    Adjacency authors = files.from(POST_HAS_CREATOR_PERSON, ids);
    Adjacency forums = files.to(FORUM_CONTAINER_OF_POST, ids);
    Adjacency countries = files.from(POST_IS_LOCATED_IN_PLACE, ids);
    Adjacency tags = files.from(POST_HAS_TAG_TAG, ids);
    return build(
        vertices(Vertex.Post.class, ids),
        post ->
            new AddPost(
                post.id(),
                post.imageFile(),
                post.creationDate(),
                post.locationIp(),
                post.browserUsed(),
                post.language(),
                post.content(),
                post.length(),
                only(authors, post),
                only(forums, post),
                only(countries, post),
                tags.neighbours(post.id())));
  }

  List<AddComment> comments() {
    Set<Long> ids = owners(OF_COMMENT);
    Adjacency authors = files.from(COMMENT_HAS_CREATOR_PERSON, ids);
    Adjacency countries = files.from(COMMENT_IS_LOCATED_IN_PLACE, ids);
    Adjacency posts = files.from(COMMENT_REPLY_OF_POST, ids);
    Adjacency comments = files.from(COMMENT_REPLY_OF_COMMENT, ids);
    Adjacency tags = files.from(COMMENT_HAS_TAG_TAG, ids);
    return build(
        vertices(Vertex.Comment.class, ids),
        comment ->
            new AddComment(
                comment.id(),
                comment.creationDate(),
                comment.locationIp(),
                comment.browserUsed(),
                comment.content(),
                comment.length(),
                only(authors, comment),
                only(countries, comment),
                posts.only(comment.id()).orElse(AddComment.NO_PARENT),
                comments.only(comment.id()).orElse(AddComment.NO_PARENT),
                tags.neighbours(comment.id())));
  }

  /** Turns rows of one of the {@link GraphCensus#DATED} relations into updates. */
  List<Update> edges(Relation relation, List<Edge> rows) {
    Map<Edge, Set<Long>> dates = new HashMap<>();
    rows.forEach(row -> dates.put(ends(relation, row), new HashSet<>()));
    files.forEach(
        relation,
        rows.stream().map(Edge::source).toList(),
        row -> {
          Set<Long> known = dates.get(ends(relation, row));
          if (known != null) {
            known.add(row.value());
          }
        });
    return build(
        rows.stream()
            .filter(row -> requireNonNull(dates.get(ends(relation, row))).size() == 1)
            .toList(),
        row -> {
          Instant date = Instant.ofEpochMilli(row.value());
          return switch (relation) {
            case PERSON_LIKES_POST -> new AddPostLike(row.source(), row.target(), date);
            case PERSON_LIKES_COMMENT -> new AddCommentLike(row.source(), row.target(), date);
            case FORUM_HAS_MEMBER_PERSON ->
                new AddForumMembership(row.source(), row.target(), date);
            default -> new AddFriendship(row.source(), row.target(), date);
          };
        });
  }

  private static Edge ends(Relation relation, Edge row) {
    Edge ends = new Edge(row.source(), row.target(), 0);
    return relation == PERSON_KNOWS_PERSON && row.source() > row.target() ? ends.reversed() : ends;
  }

  private Set<Long> owners(Map<String, GraphTable> tables) {
    return census.owners(List.copyOf(tables.values()));
  }

  private <V extends Vertex> List<V> vertices(Class<V> kind, Set<Long> ids) {
    Map<Long, V> found = files.vertices(kind, ids);
    return ids.stream().flatMap(id -> Stream.ofNullable(found.get(id))).toList();
  }

  private static long only(Adjacency toOne, Vertex vertex) {
    return toOne
        .only(vertex.id())
        .orElseThrow(() -> new InvalidArgumentException(vertex + " needs exactly one such edge"));
  }

  private static <T, U extends Update> List<U> build(List<T> elements, Function<T, U> update) {
    List<U> updates = new ArrayList<>();
    for (T element : elements) {
      try {
        updates.add(update.apply(element));
      } catch (InvalidArgumentException e) {
        // No update could have made this element, so there is nothing to ask about.
      }
    }
    return updates;
  }
}
