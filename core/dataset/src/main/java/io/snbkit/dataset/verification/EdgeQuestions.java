package io.snbkit.dataset.verification;

import static io.snbkit.sdk.operation.OperationType.IC13;
import static io.snbkit.sdk.operation.OperationType.IC5;
import static io.snbkit.sdk.operation.OperationType.IC7;
import static io.snbkit.sdk.operation.OperationType.IS3;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Asks the reads about sampled friendships, likes and memberships, where the backend has no probe
 * for them.
 */
record EdgeQuestions(Evidence evidence, UpdateReads reads, GraphFiles files) {
  void ask(Relation relation, List<Update> edges) {
    List<GraphTable> shown = List.of(GraphTable.of(relation));
    switch (relation) {
      case PERSON_KNOWS_PERSON ->
          evidence.forEach(edges, edge -> friendship((AddFriendship) edge, shown));
      case FORUM_HAS_MEMBER_PERSON ->
          memberships(edges.stream().map(AddForumMembership.class::cast).toList(), shown);
      default -> evidence.forEach(edges, like -> evidence.ask(IC7, shown, () -> like(like, shown)));
    }
  }

  private void friendship(AddFriendship pair, List<GraphTable> shown) {
    BooleanSupplier strangers =
        () ->
            reads
                .read(new ShortestPath(pair.person1Id(), pair.person2Id()))
                .filter(path -> path.shortestPathLength() == 1)
                .isEmpty();
    Supplier<Outcome> byFriends =
        () -> {
          Presence found = reads.friendship(UpdateDependencies.of(pair), pair.creationDate());
          return Outcome.of(found, pair, shown)
              .confirmedBy(() -> found.equals(Presence.ABSENT) && strangers.getAsBoolean());
        };
    if (evidence.ask(IS3, shown, byFriends).equals(Outcome.UNDECIDED)) {
      evidence.ask(
          IC13,
          shown,
          () ->
              Outcome.of(strangers.getAsBoolean() ? Presence.ABSENT : Presence.WHOLE, pair, shown));
    }
  }

  private Outcome like(Update like, List<GraphTable> shown) {
    return reads
        .like(UpdateDependencies.of(like), like.creationDate())
        .map(found -> Outcome.of(found, like, shown))
        .orElse(Outcome.UNDECIDED);
  }

  /** IC5 lists a forum that anybody has joined since a date, so it proves only the last joining. */
  private void memberships(List<AddForumMembership> members, List<GraphTable> shown) {
    Map<Long, Long> lastJoining = new HashMap<>();
    members.forEach(member -> lastJoining.put(member.forumId(), Long.MIN_VALUE));
    files.forEach(
        Relation.FORUM_HAS_MEMBER_PERSON,
        lastJoining.keySet(),
        edge ->
            lastJoining.computeIfPresent(
                edge.source(), (forum, date) -> Math.max(date, edge.value())));
    Map<Long, Vertex.Forum> forums = files.vertices(Vertex.Forum.class, lastJoining.keySet());
    Adjacency friends = files.friends(members.stream().map(AddForumMembership::personId).toList());
    evidence.forEach(
        members,
        member -> {
          Vertex.Forum forum = forums.get(member.forumId());
          Optional<Long> friend = friends.first(member.personId());
          boolean last =
              Objects.equals(
                  lastJoining.get(member.forumId()), member.creationDate().toEpochMilli());
          if (last && forum != null && friend.isPresent()) {
            evidence.ask(IC5, shown, () -> membership(member, forum.title(), friend.get(), shown));
          }
        });
  }

  private Outcome membership(
      AddForumMembership member, String title, long friend, List<GraphTable> shown) {
    List<NewGroups.Row> rows =
        reads.rows(UpdateReads.groups(friend, member, UpdateReads.WIDE_LIMIT)).toList();
    if (rows.stream().anyMatch(row -> row.forumTitle().strip().equals(title.strip()))) {
      return Outcome.of(Presence.WHOLE, member, shown);
    }
    return UpdateReads.isComplete(rows, NewGroups.DEFAULT_LIMIT)
        ? Outcome.of(Presence.ABSENT, member, shown)
        : Outcome.UNDECIDED;
  }
}
