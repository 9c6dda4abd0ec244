package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.INDIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.THING;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAYS_TO_UPDATES;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;
import static io.snbkit.dataset.edgecases.Samples.LONG_STRING;
import static io.snbkit.dataset.edgecases.Samples.STRING;
import static io.snbkit.dataset.edgecases.Samples.TEXT;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;

/**
 * Takes one kind of value through every field and parameter of all 29 operations, since a mistake
 * is often in one column of one query. An author has the first sample in every text. The second
 * sample is for whatever must differ from the first.
 *
 * <p>Each kind of entity counts its ids up from the same first id, so ids are equal across kinds.
 */
final class FieldTour {
  private record Career(long university, long company) {}

  private final GraphBuilder graph;
  private final Samples loaded;
  private final Instant start;
  private final long countryX;
  private final long countryY;
  private final long home;
  private final Career laterCareer;
  private final long tag;
  private final long otherTag;
  private final Person friend;
  private final Person twoAway;
  private long nextId;
  private Person latestAuthor;

  /** Adds what surrounds the authors, and the loaded author. */
  FieldTour(GraphBuilder graph, String title, Samples samples, long firstId) {
    this.graph = graph;
    graph.begin(title + ", loaded");
    loaded = samples.verbatim(graph);
    start = at(graph.tick());
    // Datagen's names of cities and organisations are Long Strings, though the reads say String.
    String name = samples.get(LONG_STRING, 0);
    String otherName = samples.get(LONG_STRING, 1);
    BackgroundGraph background = graph.background;
    countryX = background.country(firstId, samples.get(STRING, 0));
    countryY = background.country(firstId + 1, samples.get(STRING, 1));
    home = background.city(firstId + 2, name, INDIA);
    long cityInX = background.city(firstId + 3, otherName, countryX);
    Career career =
        new Career(
            background.university(firstId + 1, name, home),
            background.company(firstId, name, countryX));
    // The LDBC driver reads the organisations of an IU1 from the streams as 32-bit numbers.
    // These are odd, so that no float holds them.
    long laterId = graph.random.between(1 << 29, 1 << 30) | 1;
    laterCareer =
        new Career(
            background.university(laterId, name, home),
            background.company(laterId + 2, name, countryX));
    tag = background.tag(firstId, name, background.tagClass(firstId, name, THING));
    otherTag =
        background.tag(firstId + 1, otherName, background.tagClass(firstId + 1, otherName, THING));

    friend = describe(graph.person(firstId, firstId + 1), samples, 1, career).livesIn(cityInX);
    twoAway = describe(graph.person(firstId + 1, firstId), samples, 1, career).livesIn(cityInX);
    graph.knows(friend, twoAway, graph.tick());
    // IC3 leaves out the friend, who lives in one of the two countries.
    graph.add(new Message(firstId, friend, null, graph.tick())).from(countryX);
    graph.add(new Message(firstId + 1, friend, null, graph.tick())).from(countryY);
    graph.add(new Message(firstId + 2, twoAway, null, graph.tick(), tag));
    // IC12 finds this tag only through its classes, and the others by their own names too.
    long subclass = background.tagClass(firstId + 2, "Subclass_" + firstId, firstId);
    long plainTag = background.tag(firstId + 2, "Tag_" + firstId, subclass);
    graph.reply(twoAway, graph.post(twoAway, graph.tick(), plainTag), graph.tick());
    nextId = firstId + 3;
    latestAuthor = addAuthor(samples, career);
  }

  void continueIdsAt(long id) {
    nextId = id;
  }

  /** Adds an author by updates, with the same values as the loaded one. */
  void addUpdates(String title) {
    addUpdates(title, loaded);
  }

  void addUpdates(String title, Samples samples) {
    graph.begin(title + ", in updates");
    latestAuthor = addAuthor(samples.verbatim(graph), laterCareer);
  }

  private Person describe(Person person, Samples samples, int index, Career career) {
    String text = samples.get(STRING, index);
    return person
        .named(text, text)
        .gender(text)
        .connectsWith(text, text)
        .speaks(samples.entries(STRING))
        .emails(samples.entries(LONG_STRING))
        .interestedIn(tag)
        .studiedAt(career.university, 2003)
        .worksAt(career.company, 2004);
  }

  private Person addAuthor(Samples samples, Career career) {
    String string = samples.get(STRING, 0);
    String text = samples.get(TEXT, 0);
    Person author = describe(graph.personWithoutWall(nextId), samples, 0, career).livesIn(home);
    // This comes before any other update, which might make a late one visible.
    graph.ask(new PersonProfile(author.id));
    graph.knows(author, friend, graph.tick());
    long forum = graph.forum(nextId, samples.get(LONG_STRING, 0), author, tag);
    graph.joins(author, forum, graph.tick());
    Message post = graph.add(new Message(nextId++, author, null, graph.tick(), tag, otherTag));
    Message photo = graph.add(new Message(nextId++, author, null, graph.tick(), tag));
    Message reply = graph.add(new Message(nextId++, author, post, graph.tick(), tag));
    Message deeper = graph.add(new Message(nextId++, author, reply, graph.tick()));
    post.in(forum).from(countryX).saying(text).sentWith(string, string).inLanguage(string);
    photo.in(forum).from(countryX).photo(string);
    reply.from(countryY).saying(text).sentWith(string, string);
    deeper.from(countryX).saying(samples.get(TEXT, 1));
    graph.likes(author, post, graph.tick());
    graph.likes(friend, photo, graph.tick());
    graph.likes(twoAway, reply, graph.tick());

    graph.askAbout(post, reply);
    graph.ask(new MessageContent(photo.id), new FriendsByName(twoAway.id, string));
    askAround(author);
    return author;
  }

  private void askAround(Person author) {
    Instant now = at(graph.tick());
    String nameX = loaded.get(STRING, 0);
    String nameY = loaded.get(STRING, 1);
    graph.ask(
        new PersonMessages(author.id),
        new PersonFriends(friend.id),
        new RecentFriendMessages(friend.id, now),
        new FriendsInCountries(twoAway.id, nameX, nameY, start, DAYS_TO_UPDATES),
        new FriendsInCountries(twoAway.id, nameY, nameX, start, DAYS_TO_UPDATES),
        new NewTopics(friend.id, start, DAYS_TO_UPDATES),
        new NewGroups(twoAway.id, start),
        new TagCooccurrence(twoAway.id, loaded.get(LONG_STRING, 0)),
        new TagCooccurrence(twoAway.id, loaded.get(LONG_STRING, 1)),
        new RecentLikers(author.id),
        new RecentReplies(author.id),
        new RecentNetworkMessages(twoAway.id, now),
        new FriendRecommendation(twoAway.id, 6),
        new JobReferral(twoAway.id, nameX, 2010),
        new ExpertSearch(friend.id, loaded.get(LONG_STRING, 0)));
  }

  /** Asks what shows no more texts, but takes or shows the latest author's ids. */
  void askByIds() {
    graph.askBetween(latestAuthor, twoAway);
    graph.askBetween(twoAway, latestAuthor);
    graph.ask(new FriendRecommendation(latestAuthor.id, 6), new PersonFriends(latestAuthor.id));
  }
}
