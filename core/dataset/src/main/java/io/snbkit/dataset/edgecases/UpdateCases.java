package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.BEBOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BLUES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA_COLLEGE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS_COLLEGE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.ROWING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPANISH_FIRM;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The cases for each kind of update, with reads of the same things before and after it. */
final class UpdateCases {
  private final GraphBuilder graph;

  // These elements are loaded in bulk, and the updates attach to them.
  private final Person host;
  private final Person friend;
  private final Person twoAway;
  private final Message oldPost;
  private final Message oldComment;
  private final long oldForum;

  UpdateCases(GraphBuilder graph) {
    this.graph = graph;
    graph.prepare("what the updates attach to");
    host = graph.person().interestedIn(JAZZ);
    friend = graph.friendOf(host);
    twoAway = graph.friendOf(friend);
    oldForum = graph.forum("Old " + graph.word(), host);
    oldPost = graph.post(host, graph.tick(), BEBOP).in(oldForum);
    oldComment = graph.reply(friend, oldPost, graph.tick());
    graph.post(twoAway, graph.tick(), JAZZ);
  }

  void add() {
    newPersons();
    newFriendships();
    newForums();
    newMessages();
    newLikes();
    newTies();
  }

  private void newPersons() {
    graph.begin("IU1: every field and list of a new person");
    Person full =
        graph
            .person()
            .named("Eve", "O'Neil")
            .livesIn(MALAGA)
            .born(LocalDate.of(graph.year(1990), 12, 31))
            .speaks("es", "fr")
            .emails(graph.word() + "@example.org", "e." + graph.word() + "@example.net")
            .interestedIn(JUDO, JAZZ)
            .studiedAt(PARIS_COLLEGE, graph.year(2007))
            .studiedAt(MALAGA_COLLEGE, graph.year(2009))
            .worksAt(named("Zorn"), graph.year(2008))
            .worksAt(SPANISH_FIRM, graph.year(2010))
            .worksAt(named("Öz"), graph.year(2011));
    graph.askAbout(full);
    introduce(full, "Eve");
    graph.ask(new FriendRecommendation(host.id, 12));

    graph.begin("IU1: an empty list drops neither the person nor the lists after it");
    introduce(graph.person().named("Nil", "Nothing").speaks().emails(), "Nil");
    introduce(
        graph
            .person()
            .named("Una", "NoInterests")
            .studiedAt(PARIS_COLLEGE, graph.year(2001))
            .worksAt(named("Ng"), graph.year(2002)),
        "Una");
    introduce(
        graph
            .person()
            .named("Ugo", "NoStudies")
            .interestedIn(JAZZ)
            .worksAt(named("Ng"), graph.year(2003)),
        "Ugo");
  }

  private void introduce(Person person, String firstName) {
    graph.knows(person, friend, graph.tick());
    graph.ask(
        new FriendsByName(host.id, firstName),
        new JobReferral(host.id, "France", graph.year(2012)),
        new FriendRecommendation(person.id, 6));
  }

  private void newFriendships() {
    graph.begin("IU8: a friendship shows from both ends, and makes and shortens paths");
    Person stranger = graph.person();
    for (Person other : List.of(twoAway, friend, host)) {
      graph.askBetween(host, stranger);
      graph.knows(stranger, other, graph.tick());
      graph.ask(new PersonFriends(stranger.id), new PersonFriends(other.id));
    }
    graph.askBetween(host, stranger);
    graph.askBetween(twoAway, host);
  }

  private void newForums() {
    graph.begin("IU4, IU5: a moderator is no member, and a new member's posts count");
    long before = graph.tick();
    long forum = graph.forum("Zoë's new " + graph.word(), friend, JUDO, ROWING);
    NewGroups groups = new NewGroups(host.id, at(before));
    graph.ask(groups);
    graph.askAbout(graph.post(friend, graph.tick()).in(forum));
    graph.ask(groups);
    long joined = graph.tick();
    graph.joins(twoAway, forum, joined);
    graph.ask(groups, new NewGroups(host.id, at(joined - 1)), new NewGroups(host.id, at(joined)));
    graph.post(twoAway, graph.tick()).in(forum);
    graph.ask(groups);
    graph.joins(friend, forum, graph.tick());
    graph.joins(friend, oldForum, graph.tick());
    graph.ask(groups);

    graph.begin("IU5: the forum comes before the person, when each id is also the other's");
    Person one = graph.friendOf(host);
    Person other = graph.person();
    graph.forum(one.id, graph.word() + " has the friend's id", host);
    graph.joins(
        one, graph.forum(other.id, graph.word() + " has the stranger's id", host), graph.tick());
    graph.ask(groups);
  }

  private void newMessages() {
    graph.begin("IU6: a new post's text or photo, forum, country and tags");
    Instant start = at(graph.tick());
    Message post =
        graph
            .post(friend, graph.tick(), JAZZ, JUDO, BLUES)
            .from(FRANCE)
            .in(oldForum)
            .saying(" it's " + graph.word() + ": 新しい ");
    graph.askAbout(post, graph.post(friend, graph.tick()).from(SPAIN).photo());
    graph.post(twoAway, graph.tick(), ROWING, JAZZ);
    askAboutMessagesSince(start);

    graph.begin("IU7: new replies to loaded and new posts and comments");
    Message toNewPost =
        graph
            .reply(host, post, graph.tick(), ROWING)
            .saying("d'accord, très " + graph.word() + " ");
    Message toOldPost = graph.reply(friend, oldPost, graph.tick(), SINGING, JAZZ).from(SPAIN);
    Message toOldComment = graph.reply(twoAway, oldComment, graph.tick()).from(FRANCE);
    Message toNewComment = graph.reply(twoAway, toNewPost, graph.tick()).from(SPAIN);
    Message deepest = graph.reply(friend, toNewComment, graph.tick());
    graph.askAbout(
        post, oldPost, oldComment, toNewPost, toOldPost, toOldComment, toNewComment, deepest);
    askAboutMessagesSince(start);
  }

  private void askAboutMessagesSince(Instant start) {
    Instant now = at(graph.tick());
    graph.askAbout(friend, twoAway);
    graph.ask(
        new RecentFriendMessages(host.id, now),
        new RecentNetworkMessages(host.id, now),
        new FriendsInCountries(host.id, "France", "Spain", start, 1),
        new NewTopics(host.id, start, 1),
        new TagCooccurrence(host.id, "Jazz"),
        new RecentReplies(host.id),
        new RecentReplies(friend.id),
        new FriendRecommendation(host.id, 6),
        new ExpertSearch(host.id, "Genre"),
        new ExpertSearch(friend.id, "Sport"));
    graph.askBetween(host, twoAway);
  }

  private void newLikes() {
    graph.begin(
        "IU2, IU3: a like has its own date, and takes the place of the liker's earlier one");
    Message comment = graph.reply(host, oldComment, graph.tick());
    RecentLikers likers = new RecentLikers(host.id);
    graph.ask(likers);
    for (Message message : List.of(oldPost, comment, graph.post(host, graph.tick()).photo())) {
      for (Person liker : List.of(twoAway, friend, host)) {
        graph.likes(liker, message, graph.tick());
      }
      graph.ask(likers);
    }
    graph.knows(host, twoAway, graph.tick());
    graph.ask(likers, new MessageReplies(oldComment.id));
  }

  private void newTies() {
    graph.begin("Updates of the same millisecond sort by id, not by arrival");
    Person owner = graph.person();
    Message notice = graph.post(owner, graph.tick());
    List<Person> members = Stream.generate(graph::person).limit(5).toList();
    long time = graph.tick();
    for (Person member : members) {
      graph.knows(owner, member, time);
      graph.reply(member, notice, time);
      graph.likes(member, notice, time);
      graph.post(members.get(0), time);
    }
    graph.askAbout(owner, members.get(0));
    graph.ask(
        new MessageReplies(notice.id),
        new RecentLikers(owner.id),
        new RecentReplies(owner.id),
        new RecentFriendMessages(owner.id, at(time + 1)),
        new RecentNetworkMessages(owner.id, at(time + 1)));
  }
}
