package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.BEBOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BLUES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.LYON;
import static io.snbkit.dataset.edgecases.BackgroundGraph.ROWING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.ArrayList;
import java.util.List;

/**
 * The cases in which a membership, a message or a like changes the answer to a read that was just
 * asked. An instance is one circle of friends, which is either loaded or inserted.
 */
final class StaleMessageCases {
  /** A person of the circle, with the country and the tag of their next messages. */
  private record Member(Person person, long country, long tag) {}

  private final GraphBuilder graph;
  private final String origin;
  private final Person start;
  private final NetworkReads reads;
  private final long club;
  private final Message post;
  private final Message comment;
  private final List<Member> friends = new ArrayList<>();
  private final List<Member> twoAway = new ArrayList<>();

  private StaleMessageCases(GraphBuilder graph, String origin) {
    this.graph = graph;
    this.origin = origin;
    start = graph.person().interestedIn(JUDO);
    reads = new NetworkReads(graph, start);
    club = graph.forum(graph.word(), start);
    post = graph.post(start, graph.tick(), BEBOP);
    comment = graph.reply(start, post, graph.tick());
    for (int end = 0; end < 2; end++) {
      friends.add(member(start, end == 0));
      twoAway.add(member(friends.get(end).person, end == 0));
    }
    // IC3 must leave out a resident, whether loaded or new.
    Person resident = graph.friendOf(start).livesIn(LYON);
    graph.post(resident, graph.tick()).from(FRANCE);
    graph.post(resident, graph.tick()).from(SPAIN);
  }

  static StaleMessageCases loaded(GraphBuilder graph) {
    graph.prepare("a loaded circle");
    return new StaleMessageCases(graph, "loaded");
  }

  static StaleMessageCases inserted(GraphBuilder graph) {
    graph.begin("Updates build a circle of new persons");
    return new StaleMessageCases(graph, "new");
  }

  /** Each member has written from one of IC3's countries, and will write from the other. */
  private Member member(Person via, boolean viaFirst) {
    Person person = graph.person();
    graph.knows(via, person, graph.tick(), viaFirst);
    graph.post(person, graph.tick()).in(club).from(viaFirst ? SPAIN : FRANCE);
    return new Member(person, viaFirst ? FRANCE : SPAIN, viaFirst ? JUDO : ROWING);
  }

  void add() {
    memberships();
    posts();
    comments();
    likes();
    closerFriends();
  }

  private void begin(String updates, String point) {
    graph.begin("Asked again after " + updates + ", among " + origin + " persons: " + point);
  }

  private void memberships() {
    begin("IU5", "a forum appears, and earlier posts count");
    List<Operation<?>> groups = List.of(reads.ic5());
    for (List<Member> members : List.of(friends, twoAway)) {
      for (Member member : members) {
        graph.askAcross(() -> graph.joins(member.person, club, graph.tick()), groups);
      }
      Person joiner = members.get(0).person;
      long forum = graph.forum(graph.word(), start);
      graph.askAcross(() -> graph.joins(joiner, forum, graph.tick()), groups);
      graph.askAcross(() -> graph.post(joiner, graph.tick()).in(forum), groups);
    }
  }

  private void posts() {
    begin("IU6", "posts and photos at hops 1 and 2");
    friends.forEach(member -> postBy(member, reads.ic2(), reads.ic4()));
    // One of these raises the score of IC10, and the other lowers it.
    twoAway.forEach(member -> postBy(member, reads.ic10()));
    graph.askAcross(
        () -> graph.post(twoAway.get(1).person, graph.tick()).in(club).photo(),
        List.of(reads.ic5(), reads.ic9(), reads.ic10()));

    begin("IU6", "IC4 leaves out a tag that an earlier update used");
    Person friend = friends.get(0).person;
    graph.post(friend, graph.tick(), BLUES);
    graph.askAcross(
        () -> graph.post(friend, graph.tick(), BLUES, SINGING),
        List.of(new NewTopics(start.id, at(graph.tick()), 1)));
  }

  private void postBy(Member member, Operation<?>... more) {
    graph.askAcross(
        () ->
            graph.post(member.person, graph.tick(), JAZZ, member.tag).in(club).from(member.country),
        shownBy(member, List.of(reads.ic5(), reads.ic6()), more));
  }

  private void comments() {
    begin("IU7", "replies to posts and comments at hops 1 and 2");
    Operation<?> paths = new TrustedPaths(start.id, twoAway.get(0).person.id);
    replyBy(friends.get(0), post, reads.ic2(), reads.ic12(), paths);
    replyBy(friends.get(0), comment, reads.ic2(), paths);
    replyBy(twoAway.get(0), post);
    replyBy(twoAway.get(1), comment);
    Message newPost = graph.post(start, graph.tick(), JAZZ);
    replyBy(friends.get(1), newPost, reads.ic2(), reads.ic12());
    replyBy(friends.get(1), graph.reply(start, newPost, graph.tick()));
    // The reply is to a stranger's post, so nothing in the update names the start person.
    Message strangers = graph.post(twoAway.get(0).person, graph.tick(), SINGING);
    graph.askAcross(
        () -> graph.reply(friends.get(1).person, strangers, graph.tick()),
        List.of(reads.ic2(), reads.ic12()));
  }

  private void replyBy(Member member, Message parent, Operation<?>... more) {
    graph.askAcross(
        () -> graph.reply(member.person, parent, graph.tick()).from(member.country),
        shownBy(member, List.of(new RecentReplies(start.id), new MessageReplies(parent.id)), more));
  }

  /** Returns the reads that show any message of a member, and then the given ones. */
  private List<Operation<?>> shownBy(Member member, List<Operation<?>> some, Operation<?>... more) {
    List<Operation<?>> all =
        new ArrayList<>(List.of(reads.ic3(), reads.ic9(), new PersonMessages(member.person.id)));
    all.addAll(some);
    all.addAll(List.of(more));
    return all;
  }

  private void likes() {
    begin("IU2, IU3", "first likes, and likes that replace them");
    Message newPost = graph.post(start, graph.tick());
    Message newComment = graph.reply(start, newPost, graph.tick());
    List<List<Message>> liked = List.of(List.of(post, newComment), List.of(comment, newPost));
    for (int end = 0; end < 2; end++) {
      Person liker = twoAway.get(end).person;
      for (Message message : liked.get(end)) {
        graph.askAcross(
            () -> graph.likes(liker, message, graph.tick()), List.of(new RecentLikers(start.id)));
      }
    }
  }

  private void closerFriends() {
    begin("IU8", "IC7's isNew, IS7's flag, and a candidate of IC10 who becomes a friend");
    for (int end = 0; end < 2; end++) {
      Person other = twoAway.get(end).person;
      boolean startFirst = end == 0;
      graph.askAcross(
          () -> graph.knows(start, other, graph.tick(), startFirst),
          List.of(
              new RecentLikers(start.id),
              new MessageReplies(startFirst ? post.id : comment.id),
              reads.ic10()));
    }
  }
}
