package io.snbkit.dataset.verification;

import static io.snbkit.dataset.verification.Outcome.agrees;
import static io.snbkit.dataset.verification.Outcome.differs;
import static io.snbkit.dataset.verification.Outcome.same;
import static io.snbkit.sdk.operation.OperationType.IS1;
import static io.snbkit.sdk.operation.OperationType.IS4;
import static io.snbkit.sdk.operation.OperationType.IS5;
import static io.snbkit.sdk.operation.OperationType.IS6;
import static io.snbkit.sdk.operation.OperationType.IS7;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.verification.Outcome.Row;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Asks the short reads about sampled vertices, where the backend has no probe for them. */
record VertexQuestions(Evidence evidence, UpdateReads reads, GraphFiles files) {
  private static final GraphTable PERSON = GraphTable.of(Vertex.Person.class);
  private static final GraphTable FORUM = GraphTable.of(Vertex.Forum.class);
  private static final GraphTable POST = GraphTable.of(Vertex.Post.class);
  private static final GraphTable COMMENT = GraphTable.of(Vertex.Comment.class);
  private static final GraphTable CITY = GraphTable.of(Relation.PERSON_IS_LOCATED_IN_PLACE);
  private static final GraphTable CONTAINER = GraphTable.of(Relation.FORUM_CONTAINER_OF_POST);
  private static final GraphTable MODERATOR = GraphTable.of(Relation.FORUM_HAS_MODERATOR_PERSON);

  void persons(List<AddPerson> persons, Adjacency friends) {
    evidence.forEach(
        persons,
        person -> evidence.ask(IS1, List.of(PERSON, CITY), () -> profile(person, friends)));
  }

  private Outcome profile(AddPerson person, Adjacency friends) {
    long id = person.personId();
    Optional<PersonProfile.Row> found = reads.read(new PersonProfile(id));
    if (found.isEmpty()) {
      return Outcome.of(Presence.ABSENT, person, List.of(PERSON, CITY))
          .confirmedBy(
              () ->
                  friends.first(id).isPresent()
                      && reads.rows(new PersonFriends(id)).findAny().isEmpty());
    }
    PersonProfile.Row row = found.get();
    String of = " of person " + id;
    return same("firstName" + of, row.firstName(), person.personFirstName(), PERSON)
        .and(same("lastName" + of, row.lastName(), person.personLastName(), PERSON))
        .and(same("gender" + of, row.gender(), person.gender(), PERSON))
        .and(same("birthday" + of, row.birthday(), person.birthday(), PERSON))
        .and(same("creationDate" + of, row.creationDate(), person.creationDate(), PERSON))
        .and(same("locationIp" + of, row.locationIp(), person.locationIp(), PERSON))
        .and(same("browserUsed" + of, row.browserUsed(), person.browserUsed(), PERSON))
        .and(same("cityId" + of, row.cityId(), person.cityId(), CITY))
        .and(agrees(Row.allOf(person, List.of(PERSON, CITY))));
  }

  /** No read starts from a forum, so IS6 is asked about one of its posts. */
  void forums(List<AddForum> forums) {
    Adjacency posts =
        files.from(
            Relation.FORUM_CONTAINER_OF_POST, forums.stream().map(AddForum::forumId).toList());
    evidence.forEach(
        forums,
        forum ->
            posts
                .first(forum.forumId())
                .ifPresent(
                    post ->
                        evidence.ask(IS6, List.of(FORUM, MODERATOR), () -> forum(forum, post))));
  }

  private Outcome forum(AddForum forum, long post) {
    String of = " of forum " + forum.forumId();
    return inForum(
        post,
        forum.forumId(),
        row ->
            same("the title" + of, row.forumTitle(), forum.forumTitle(), FORUM)
                .and(same("the moderator" + of, row.moderatorId(), forum.moderatorId(), MODERATOR))
                .and(agrees(Row.allOf(forum, List.of(FORUM, MODERATOR)))));
  }

  private Outcome inForum(long post, long forum, Function<MessageForum.Row, Outcome> rest) {
    String what = "the forum of post " + post;
    return reads
        .read(new MessageForum(post))
        .map(row -> same(what, row.forumId(), forum, CONTAINER).and(rest.apply(row)))
        .orElse(differs(what + " is missing", List.of(CONTAINER, FORUM, MODERATOR)));
  }

  void posts(List<AddPost> posts) {
    evidence.forEach(
        posts,
        post -> {
          long id = post.postId();
          String text = post.content().isEmpty() ? post.imageFile() : post.content();
          if (message(post, id, text, POST)) {
            author(id, Relation.POST_HAS_CREATOR_PERSON, post.authorPersonId());
            List<GraphTable> shown = List.of(CONTAINER);
            evidence.ask(
                IS6,
                shown,
                () -> inForum(id, post.forumId(), row -> agrees(Row.allOf(post, shown))));
          }
        });
  }

  void comments(List<AddComment> comments) {
    evidence.forEach(
        comments,
        comment -> {
          long id = comment.commentId();
          if (message(comment, id, comment.content(), COMMENT)
              && author(id, Relation.COMMENT_HAS_CREATOR_PERSON, comment.authorPersonId())) {
            boolean toPost = comment.replyToPostId() != AddComment.NO_PARENT;
            reply(
                id,
                toPost ? Relation.COMMENT_REPLY_OF_POST : Relation.COMMENT_REPLY_OF_COMMENT,
                toPost ? comment.replyToPostId() : comment.replyToCommentId());
          }
        });
  }

  /** Returns false if the message differs, since its edges would only repeat that. */
  private boolean message(Update message, long id, String text, GraphTable table) {
    List<GraphTable> shown = List.of(table);
    String of = " of " + Outcome.name(message);
    Supplier<Outcome> missing =
        () ->
            Outcome.of(Presence.ABSENT, message, shown)
                .confirmedBy(() -> reads.read(new MessageCreator(id)).isEmpty());
    Function<MessageContent.Row, Outcome> found =
        row ->
            same("the content" + of, row.messageContent(), text, table)
                .and(
                    same(
                        "creationDate" + of,
                        row.messageCreationDate(),
                        message.creationDate(),
                        table))
                .and(agrees(Row.allOf(message, shown)));
    return !evidence
        .ask(IS4, shown, () -> reads.read(new MessageContent(id)).map(found).orElseGet(missing))
        .isDifference();
  }

  private boolean author(long message, Relation relation, long author) {
    GraphTable table = GraphTable.of(relation);
    String what = "the author of message " + message;
    Supplier<Outcome> question =
        () ->
            reads
                .read(new MessageCreator(message))
                .map(row -> same(what, row.personId(), author, table))
                .orElse(differs(what + " is missing", List.of(table)))
                .and(agrees(List.of(Row.of(relation, message, author))));
    return !evidence.ask(IS5, List.of(table), question).isDifference();
  }

  private void reply(long comment, Relation relation, long parent) {
    List<GraphTable> shown = List.of(GraphTable.of(relation));
    evidence.ask(
        IS7,
        shown,
        () ->
            reads.rows(new MessageReplies(parent)).anyMatch(row -> row.commentId() == comment)
                ? agrees(List.of(Row.of(relation, comment, parent)))
                : differs(
                    "comment %s is not among the replies to message %s".formatted(comment, parent),
                    shown));
  }
}
