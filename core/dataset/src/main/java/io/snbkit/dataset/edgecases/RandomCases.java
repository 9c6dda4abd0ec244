package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AWKWARD_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.INDIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PERTH;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PUNE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.ROWING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.TrustedPaths;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A random network with very few names, dates and tags, so that fine points meet in ways that no
 * other case has foreseen.
 */
final class RandomCases {
  private static final int PERSONS = 24;
  private static final int LOADED_DAYS = 8;
  private static final int UPDATE_ROUNDS = 3;
  private static final List<String> FIRST_NAMES = List.of("Ana", "Ben");
  private static final List<String> TAG_NAMES =
      List.of("Singing", "Jazz", "Blues", "Bebop", "Judo");
  private static final List<String> CLASS_NAMES = List.of("Thing", "Genre", "Style", "Sport");

  private final GraphBuilder graph;
  private final SeededRandom random;
  private final String circle;
  private final List<Person> persons = new ArrayList<>();
  private final List<Long> forums = new ArrayList<>();
  private final List<Message> messages = new ArrayList<>();
  private final List<Long> dates = new ArrayList<>();
  private final Set<List<Object>> taken = new HashSet<>();

  RandomCases(GraphBuilder graph) {
    this.graph = graph;
    random = graph.random;
    circle = graph.word() + " ";
  }

  void addLoadedPart() {
    graph.begin("A random network with few names, dates and tags");
    for (int i = 0; i < PERSONS; i++) {
      addPerson();
    }
    for (int day = 0; day < LOADED_DAYS; day++) {
      addEvents(graph.zero + day * DAY, 20);
    }
    persons.forEach(this::askAround);
  }

  void addUpdates() {
    graph.begin("The random network after random updates");
    for (int round = 0; round < UPDATE_ROUNDS; round++) {
      addEvents(graph.tick(), 5);
      random.distinct(4, () -> random.any(persons)).forEach(this::askAround);
    }
  }

  /** Each person but the first has an earlier friend, so that all are connected. */
  private void addPerson() {
    Person person =
        graph
            .person()
            .named(random.any(FIRST_NAMES), random.any(AWKWARD_NAMES.subList(0, 4)))
            .livesIn(random.any(List.of(PUNE, PUNE, PERTH, PARIS, MALAGA)))
            .born(
                LocalDate.of(graph.year(1990), random.any(List.of(12, 1)), random.between(20, 22)))
            .interestedIn(tags());
    random
        .distinct(random.between(0, 3), () -> random.any(AWKWARD_NAMES))
        .forEach(firm -> person.worksAt(named(firm), graph.year(random.between(2004, 2006))));
    if (!persons.isEmpty()) {
      befriend(person, random.any(persons), graph.tick());
    }
    persons.add(person);
    forums.add(graph.forum(circle + random.between(1, 12), person, tags()));
  }

  /** Adds events that all have one time, and refer only to what is older. */
  private void addEvents(long time, int count) {
    List<Message> older = List.copyOf(messages);
    dates.add(time);
    for (int i = 0; i < count; i++) {
      Person person = random.any(persons);
      long forum = random.popular(forums);
      if (isFirst("joins", person, forum)) {
        graph.joins(person, forum, time);
      }
      messages.add(graph.post(person, time, tags()).in(forum).from(country()));
      if (!older.isEmpty()) {
        react(random.any(persons), random.popular(older), time);
        react(person, random.any(older), time);
      }
      if (i % 5 == 0) {
        befriend(random.any(persons), random.any(persons), time);
      }
    }
  }

  private void react(Person person, Message message, long time) {
    // IS7 leaves the order of one author's simultaneous replies open, so there are none.
    if (isFirst("replies", person, message, time)) {
      messages.add(graph.reply(person, message, time, tags()).from(country()));
    }
    if (random.chance(0.7) && isFirst("likes", person, message)) {
      graph.likes(person, message, time);
    }
  }

  private void befriend(Person one, Person other, long time) {
    if (!one.equals(other) && isFirst("knows", Set.of(one, other))) {
      graph.knows(one, other, time);
    }
  }

  private void askAround(Person person) {
    long id = person.id;
    Person other = random.any(persons.stream().filter(one -> !one.equals(person)).toList());
    graph.ask(
        new FriendsByName(id, random.any(FIRST_NAMES)),
        new RecentFriendMessages(id, date()),
        new FriendsInCountries(id, "France", "Spain", date(), random.between(1, 4)),
        new NewTopics(id, at(random.popular(dates)), random.between(1, 4)),
        new NewGroups(id, date()),
        new TagCooccurrence(id, random.any(TAG_NAMES)),
        new RecentLikers(id),
        new RecentReplies(id),
        new RecentNetworkMessages(id, date()),
        new FriendRecommendation(id, random.any(List.of(11, 12, 12, 1))),
        new JobReferral(id, "France", graph.year(random.between(2005, 2007))),
        new ExpertSearch(id, random.any(CLASS_NAMES)),
        new ShortestPath(id, other.id),
        new TrustedPaths(id, other.id));
    graph.askAbout(person);
    graph.askAbout(random.popular(messages));
  }

  private Instant date() {
    return at(dates.get(dates.size() - 1 - random.between(0, LOADED_DAYS - 2)));
  }

  private long country() {
    return random.any(List.of(FRANCE, SPAIN, INDIA));
  }

  private long[] tags() {
    return random
        .distinct(
            random.between(0, 3),
            () ->
                random.chance(0.5)
                    ? random.between(0, (int) ROWING)
                    : named(random.any(AWKWARD_NAMES)))
        .stream()
        .mapToLong(Long::longValue)
        .toArray();
  }

  private boolean isFirst(Object... key) {
    return taken.add(List.of(key));
  }
}
