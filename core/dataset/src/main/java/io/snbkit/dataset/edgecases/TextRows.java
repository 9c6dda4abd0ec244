package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.INDIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.THING;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;
import static io.snbkit.dataset.edgecases.Samples.LONG_STRING;
import static io.snbkit.dataset.edgecases.Samples.STRING;
import static io.snbkit.dataset.edgecases.Samples.TEXT;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts up to ten texts side by side in the rows and lists of the answers, where none may be taken
 * for another when a read filters, groups or sorts. The reads look for the first text.
 */
final class TextRows {
  private final GraphBuilder graph;
  private final String title;
  private final Samples samples;
  private final Person host;
  private final Message notice;

  TextRows(GraphBuilder graph, String title, Samples samples) {
    this.graph = graph;
    this.title = title;
    graph.begin(title + ", loaded");
    this.samples = samples.verbatim(graph);
    Instant start = at(graph.tick());
    host = graph.person();
    notice = graph.post(host, graph.tick());
    String allClasses = graph.word() + "_kinds";
    long topClass = graph.background.tagClass(allClasses, THING);
    // With its digit, this name has the same place among the samples for every seed.
    Person collector = withAllEntries(graph.friendOf(host)).named("Row", "2nd_Collector");
    long[] tags =
        IntStream.range(0, samples.all(STRING).size())
            .mapToLong(index -> addMember(index, topClass, collector))
            .toArray();
    graph.reply(collector, graph.post(collector, graph.tick(), tags), graph.tick());
    addNamesakes();

    Person visitor = graph.friendOf(host).interestedIn(JAZZ);
    String string = samples.get(STRING, 0);
    String name = samples.get(LONG_STRING, 0);
    Instant now = at(graph.tick());
    graph.ask(
        new FriendsByName(host.id, string),
        new FriendsByName(host.id, "Row"),
        new RecentFriendMessages(host.id, now),
        new FriendsInCountries(host.id, string, "Spain", start, 1),
        new FriendsInCountries(host.id, "Spain", string, start, 1),
        new NewTopics(host.id, start, 1),
        new NewGroups(host.id, start),
        new TagCooccurrence(host.id, name),
        new RecentLikers(host.id),
        new RecentReplies(host.id),
        new RecentNetworkMessages(visitor.id, now),
        new FriendRecommendation(visitor.id, 6),
        new JobReferral(host.id, string, 2010),
        new JobReferral(host.id, "France", 2010),
        new ExpertSearch(host.id, name),
        new ExpertSearch(host.id, allClasses),
        new PersonMessages(host.id),
        new PersonFriends(host.id),
        new MessageReplies(notice.id));
  }

  void addUpdates() {
    graph.begin(title + ", in updates");
    String first = samples.get(STRING, 0);
    String second = samples.get(STRING, 1);
    Person newcomer = withAllEntries(graph.personWithoutWall(graph.freshId()));
    graph.knows(host, newcomer.named(second, first).gender(second), graph.tick());
    samples.all(TEXT).forEach(text -> graph.reply(newcomer, notice, graph.tick()).saying(text));
    graph.ask(
        new FriendsByName(host.id, first),
        new FriendsByName(host.id, second),
        new MessageReplies(notice.id));
  }

  private Person withAllEntries(Person person) {
    return person.speaks(samples.entries(STRING)).emails(samples.entries(LONG_STRING));
  }

  /** Adds a friend of the host who has one of the texts everywhere, and returns the text's tag. */
  private long addMember(int index, long topClass, Person collector) {
    String string = samples.get(STRING, index);
    String name = samples.get(LONG_STRING, index);
    String text = samples.get(TEXT, index);
    BackgroundGraph background = graph.background;
    long country = background.country(string);
    long city = background.city(name, INDIA);
    long tag = background.tag(name, background.tagClass(name, topClass));
    collector
        .worksAt(background.company(name, FRANCE), 2004)
        .studiedAt(background.university(name, city), 2003);

    Person member = graph.friendOf(host).named(string, string).gender(string).livesIn(city);
    member.worksAt(background.company(name, country), 2004);
    long forum = graph.forum(name, member);
    graph.joins(member, forum, graph.tick());
    Message post = graph.post(member, graph.tick(), tag, JAZZ).in(forum).from(country).saying(text);
    graph.reply(member, post, graph.tick()).from(SPAIN).saying(text);
    Message hosts = graph.post(host, graph.tick()).saying(text);
    graph.likes(member, hosts, graph.tick());
    graph.reply(member, notice, graph.tick()).saying(text);
    return tag;
  }

  /** The ids fall as the last names rise, so two names that are taken for equal change places. */
  private void addNamesakes() {
    List<String> names = samples.all(STRING).stream().sorted(Comparator.reverseOrder()).toList();
    List<Person> namesakes =
        Stream.generate(() -> graph.friendOf(host))
            .limit(names.size())
            .sorted(Comparator.comparingLong(person -> person.id))
            .toList();
    for (int i = 0; i < names.size(); i++) {
      namesakes.get(i).named("Row", names.get(i)).connectsWith(names.get(i), names.get(i));
    }
  }
}
