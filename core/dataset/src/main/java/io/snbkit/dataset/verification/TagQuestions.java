package io.snbkit.dataset.verification;

import static io.snbkit.dataset.verification.Outcome.agrees;
import static io.snbkit.dataset.verification.Outcome.differs;
import static io.snbkit.sdk.operation.OperationType.IC12;
import static io.snbkit.sdk.operation.OperationType.IC4;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.verification.Outcome.Row;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Asks IC4 and IC12 about the tags of sampled posts. They show the tags' names and classes. */
final class TagQuestions {
  private static final GraphTable TAG = GraphTable.of(Vertex.Tag.class);
  private static final GraphTable CLASS = GraphTable.of(Vertex.TagClass.class);
  private static final GraphTable TAGGING = GraphTable.of(Relation.POST_HAS_TAG_TAG);
  private static final GraphTable TYPE = GraphTable.of(Relation.TAG_HAS_TYPE_TAGCLASS);
  private static final GraphTable SUBCLASS =
      GraphTable.of(Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS);

  /** A tag on a post, to which {@code expert}, a friend of {@code asker}, has replied. */
  private record Reply(long post, Vertex.Tag tag, long expert, long asker) {}

  private final Evidence evidence;
  private final UpdateReads reads;
  private final GraphFiles files;
  private final StaticTables names;
  private final Set<Long> climbedClasses = new HashSet<>();

  TagQuestions(Evidence evidence, UpdateReads reads, GraphFiles files, StaticTables names) {
    this.evidence = evidence;
    this.reads = reads;
    this.files = files;
    this.names = names;
  }

  /** No tag is older than a window that starts before every post, so IC4 lists all in it. */
  void topics(List<AddPost> tagged, GraphCensus census) {
    Adjacency friends = files.friends(tagged.stream().map(AddPost::authorPersonId).toList());
    evidence.forEach(
        tagged,
        post ->
            friends
                .first(post.authorPersonId())
                .map(
                    friend ->
                        new NewTopics(
                            friend,
                            census.beforeMessages(),
                            census.daysPast(post.creationDate()),
                            UpdateReads.WIDE_LIMIT))
                .ifPresent(
                    read -> evidence.ask(IC4, List.of(TAGGING, TAG), () -> topics(post, read))));
  }

  private Outcome topics(AddPost post, NewTopics read) {
    List<NewTopics.Row> rows = reads.rows(read).toList();
    Set<String> shown = rows.stream().map(row -> row.tagName().strip()).collect(Collectors.toSet());
    List<Row> seen = new ArrayList<>();
    for (Vertex.Tag tag : names.tags(post.tagIds())) {
      if (shown.contains(tag.name().strip())) {
        seen.add(Row.of(Vertex.Tag.class, tag.id()));
        seen.add(Row.of(Relation.POST_HAS_TAG_TAG, post.postId(), tag.id()));
      } else if (UpdateReads.isComplete(rows, NewTopics.DEFAULT_LIMIT)) {
        return differs(
            "post %s lacks the tag %s".formatted(post.postId(), Display.value(tag.name())),
            List.of(TAGGING, TAG));
      }
    }
    return agrees(seen);
  }

  void classes(List<AddPost> tagged, int most) {
    Adjacency replies =
        files.to(Relation.COMMENT_REPLY_OF_POST, tagged.stream().map(AddPost::postId).toList());
    Adjacency authors = files.from(Relation.COMMENT_HAS_CREATOR_PERSON, replies.allNeighbours());
    Adjacency friends = files.friends(authors.allNeighbours());
    Map<Long, Reply> byTag = new LinkedHashMap<>();
    for (AddPost post : tagged) {
      Optional<Long> expert = replies.first(post.postId()).flatMap(authors::only);
      Optional<Long> asker = expert.flatMap(friends::first);
      if (asker.isPresent()) {
        names
            .tags(post.tagIds())
            .forEach(
                tag ->
                    byTag.putIfAbsent(
                        tag.id(),
                        new Reply(post.postId(), tag, expert.orElseThrow(), asker.get())));
      }
    }
    evidence.forEach(
        byTag.values().stream().limit(most).toList(),
        reply -> names.classOf(reply.tag()).ifPresent(own -> climb(reply, own)));
  }

  /** Asks for the tag's own class, and then for each class above it that is still unseen. */
  private void climb(Reply reply, Vertex.TagClass own) {
    long tag = reply.tag().id();
    List<Row> typed =
        List.of(
            Row.of(Relation.TAG_HAS_TYPE_TAGCLASS, tag, own.id()),
            Row.of(Vertex.TagClass.class, own.id()),
            Row.of(Vertex.Tag.class, tag),
            Row.of(Relation.POST_HAS_TAG_TAG, reply.post(), tag));
    boolean found = isShown(reply, own, typed, List.of(TYPE, CLASS, TAG, TAGGING, SUBCLASS));
    Vertex.TagClass below = own;
    while (found && names.superclassOf(below).isPresent() && climbedClasses.add(below.id())) {
      Vertex.TagClass above = names.superclassOf(below).orElseThrow();
      List<Row> nested =
          List.of(
              Row.of(Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS, below.id(), above.id()),
              Row.of(Vertex.TagClass.class, above.id()));
      found = isShown(reply, above, nested, List.of(SUBCLASS));
      below = above;
    }
  }

  private boolean isShown(
      Reply reply, Vertex.TagClass tagClass, List<Row> proved, List<GraphTable> shown) {
    Supplier<Outcome> question =
        () -> {
          List<ExpertSearch.Row> rows =
              reads
                  .rows(new ExpertSearch(reply.asker(), tagClass.name(), UpdateReads.WIDE_LIMIT))
                  .toList();
          Optional<ExpertSearch.Row> expert =
              rows.stream().filter(row -> row.personId() == reply.expert()).findFirst();
          if (expert.isEmpty() && !UpdateReads.isComplete(rows, ExpertSearch.DEFAULT_LIMIT)) {
            return Outcome.UNDECIDED;
          }
          String name = reply.tag().name();
          return expert.stream()
                  .flatMap(row -> row.tagNames().stream())
                  .anyMatch(one -> one.strip().equals(name.strip()))
              ? agrees(proved)
              : differs(
                  "the tag %s of post %s is not found under the class %s"
                      .formatted(Display.value(name), reply.post(), Display.value(tagClass.name())),
                  proved.stream().map(Row::table).toList());
        };
    return !evidence.ask(IC12, shown, question).agreed().isEmpty();
  }
}
