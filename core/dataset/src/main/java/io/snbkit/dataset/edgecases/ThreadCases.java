package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.MINUTE;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.List;

/** The cases for the reads of replies and likes: IC7, IC8, IS2 and IS4 to IS7. */
record ThreadCases(GraphBuilder graph) {
  void add() {
    zeroIds();
    texts();
    deepThread();
    lowReplyId();
    replies();
    likes();
    tiedLikes();
  }

  private void zeroIds() {
    graph.begin("The id 0 is a person's, a forum's and a post's");
    Person zero = graph.person(0, 0);
    Person friend = graph.friendOf(zero);
    Message post = graph.add(new Message(0, zero, null, graph.tick()));
    graph.askAbout(post, graph.reply(friend, post, graph.tick()));
    graph.askAbout(zero, friend);
    graph.ask(new ShortestPath(friend.id, 0), new TrustedPaths(0, friend.id), new RecentReplies(0));
  }

  private void texts() {
    graph.begin("A photo shows its file name, and a text comes back untrimmed and whole");
    Person author = graph.person().named("José María", "D'Añez");
    Person reader = graph.friendOf(author);
    Message photo = graph.post(author, graph.tick()).photo();
    graph.likes(reader, photo, graph.tick());
    graph.askAbout(photo);
    for (String text :
        List.of(
            "  " + graph.text(19) + " ",
            "it's 100%; a, b_c " + graph.word(),
            graph.word() + " Ελληνικά, 日本語 and 𠮷",
            "null",
            graph.text(1999) + " ")) {
      graph.ask(
          new MessageContent(graph.post(author, graph.tick()).saying(text).id),
          new MessageContent(graph.reply(reader, photo, graph.tick()).saying(text).id));
    }
    graph.askAbout(author, reader);
    graph.ask(
        new RecentLikers(author.id),
        new RecentReplies(author.id),
        new MessageReplies(photo.id),
        new RecentFriendMessages(reader.id, at(graph.zero)),
        new RecentNetworkMessages(reader.id, at(graph.zero)));
  }

  private void deepThread() {
    graph.begin(
        "IS2, IS5, IS6: a thread 40 replies deep, in a forum that its author does not moderate");
    List<Person> talkers = List.of(graph.person(), graph.person(), graph.person());
    Message last =
        graph.post(graph.person(), graph.tick()).in(graph.forum(graph.word(), graph.person()));
    graph.askAbout(last);
    for (int depth = 1; depth <= 40; depth++) {
      last = graph.reply(talkers.get(depth % 3), last, graph.tick());
      if (depth <= 3 || depth % 10 == 0) {
        graph.askAbout(last);
      }
    }
    talkers.forEach(graph::askAbout);
  }

  private void lowReplyId() {
    graph.begin("IS2, IS6: the root of a thread need not have its smallest id");
    Person replier = graph.person();
    long postId = (3L << 44) + graph.random.between(0, 1 << 30);
    Message post = graph.add(new Message(postId, graph.person(), null, graph.tick()));
    Message lower = graph.add(new Message(postId - 1, replier, post, graph.tick()));
    graph.askAbout(lower, graph.reply(replier, lower, graph.tick()));
    graph.askAbout(replier);
  }

  private void replies() {
    graph.begin("IC8, IS7: direct replies only, one's own among them; nobody knows themselves");
    Person author = graph.person();
    Person friend = graph.friendOf(author);
    Person twoAway = graph.friendOf(friend);
    Message post = graph.post(author, graph.tick());
    Message byFriend = graph.reply(friend, post, graph.tick());
    Message own = graph.reply(author, post, graph.tick());
    graph.reply(friend, post, graph.tick());
    graph.reply(twoAway, post, graph.tick());
    graph.reply(twoAway, byFriend, graph.tick());
    graph.reply(friend, byFriend, graph.tick());
    Message leaf = graph.reply(twoAway, own, graph.tick());
    graph.askAbout(post, byFriend, own, leaf);
    graph.ask(
        new RecentReplies(author.id), new RecentReplies(friend.id), new RecentReplies(twoAway.id));
  }

  private void likes() {
    graph.begin(
        "IC7: each liker's latest like; liking oneself is new; latencies of seconds and months");
    Person author = graph.person();
    Person friend = graph.friendOf(author);
    Person twoAway = graph.friendOf(friend);
    Message old = graph.post(author, graph.tick());
    Message post = graph.post(author, graph.zero);
    Message comment = graph.reply(author, post, graph.zero + MINUTE);
    graph.likes(friend, post, graph.zero + MINUTE);
    graph.likes(friend, old, graph.zero + 9 * MINUTE);
    graph.likes(twoAway, post, graph.zero + 2 * MINUTE);
    graph.likes(twoAway, comment, graph.zero + 200 * MINUTE);
    graph.likes(author, post, graph.zero + MINUTE / 2);
    graph.likes(graph.friendOf(author), comment, graph.zero + 3 * DAY);
    graph.likes(twoAway, graph.reply(friend, post, graph.zero + MINUTE), graph.zero + 4 * DAY);
    graph.ask(new RecentLikers(author.id), new RecentLikers(friend.id));
  }

  private void tiedLikes() {
    graph.begin("IC7: of one person's likes in the same millisecond, the lowest message id counts");
    Person author = graph.person();
    Message elsewhere = graph.post(graph.person(), graph.tick());
    for (int i = 0; i < 6; i++) {
      Person liker = graph.person();
      graph.likes(liker, elsewhere, graph.zero + i);
      for (int j = 0; j < 2; j++) {
        graph.likes(liker, graph.post(author, graph.tick()), graph.zero + i);
        graph.likes(liker, graph.reply(author, elsewhere, graph.tick()), graph.zero + i);
      }
    }
    graph.ask(new RecentLikers(author.id));
  }
}
