package io.snbkit.dataset.internal.edgecases;

import static io.snbkit.dataset.internal.edgecases.Backdrop.AWKWARD_NAMES;
import static io.snbkit.dataset.internal.edgecases.Backdrop.FRANCE;
import static io.snbkit.dataset.internal.edgecases.Backdrop.INDIA;
import static io.snbkit.dataset.internal.edgecases.Backdrop.MALAGA;
import static io.snbkit.dataset.internal.edgecases.Backdrop.PARIS;
import static io.snbkit.dataset.internal.edgecases.Backdrop.PERTH;
import static io.snbkit.dataset.internal.edgecases.Backdrop.PUNE;
import static io.snbkit.dataset.internal.edgecases.Backdrop.ROWING;
import static io.snbkit.dataset.internal.edgecases.Backdrop.SPAIN;
import static io.snbkit.dataset.internal.edgecases.Backdrop.named;
import static io.snbkit.dataset.internal.edgecases.Sketch.DAY;
import static io.snbkit.dataset.internal.edgecases.Sketch.ZERO;
import static io.snbkit.dataset.internal.edgecases.Sketch.at;

import io.snbkit.dataset.internal.generator.Dice;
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
final class Tangle {
  private static final int PERSONS = 24;
  private static final int LOADED_DAYS = 8;
  private static final int UPDATE_ROUNDS = 3;
  private static final List<String> FIRST_NAMES = List.of("Ana", "Ben");
  private static final List<String> TAG_NAMES =
      List.of("Singing", "Jazz", "Blues", "Bebop", "Judo");
  private static final List<String> CLASS_NAMES = List.of("Thing", "Genre", "Style", "Sport");

  private final Sketch graph;
  private final Dice dice;
  private final List<Person> persons = new ArrayList<>();
  private final List<Long> forums = new ArrayList<>();
  private final List<Message> messages = new ArrayList<>();
  private final List<Long> dates = new ArrayList<>();
  private final Set<List<Object>> taken = new HashSet<>();

  Tangle(Sketch graph) {
    this.graph = graph;
    dice = graph.dice;
  }

  void addLoadedPart() {
    graph.begin("A random network with few names, dates and tags");
    for (int i = 0; i < PERSONS; i++) {
      addPerson();
    }
    for (int day = 0; day < LOADED_DAYS; day++) {
      addEvents(ZERO + day * DAY, 20);
    }
    persons.forEach(this::askAround);
  }

  void addUpdates() {
    graph.begin("The random network after random updates");
    for (int round = 0; round < UPDATE_ROUNDS; round++) {
      addEvents(graph.tick(), 5);
      dice.distinct(4, () -> dice.any(persons)).forEach(this::askAround);
    }
  }

  /** Each but the first has an earlier friend, so that all are connected. */
  private void addPerson() {
    Person person =
        graph
            .person()
            .named(dice.any(FIRST_NAMES), dice.any(AWKWARD_NAMES.subList(0, 4)))
            .livesIn(dice.any(List.of(PUNE, PUNE, PERTH, PARIS, MALAGA)))
            .born(LocalDate.of(1986, dice.any(List.of(12, 1)), dice.between(20, 22)))
            .interestedIn(tags());
    dice.distinct(dice.between(0, 3), () -> dice.any(AWKWARD_NAMES))
        .forEach(firm -> person.worksAt(named(firm), dice.between(2004, 2006)));
    if (!persons.isEmpty()) {
      befriend(person, dice.any(persons), graph.tick());
    }
    persons.add(person);
    forums.add(graph.forum("Circle " + dice.between(1, 12), person, tags()));
  }

  /** All at one moment, and referring only to what is older. */
  private void addEvents(long time, int count) {
    List<Message> older = List.copyOf(messages);
    dates.add(time);
    for (int i = 0; i < count; i++) {
      Person person = dice.any(persons);
      long forum = dice.popular(forums);
      if (isFirst("joins", person, forum)) {
        graph.joins(person, forum, time);
      }
      messages.add(graph.post(person, time, tags()).in(forum).from(country()));
      if (!older.isEmpty()) {
        react(dice.any(persons), dice.popular(older), time);
        react(person, dice.any(older), time);
      }
      if (i % 5 == 0) {
        befriend(dice.any(persons), dice.any(persons), time);
      }
    }
  }

  private void react(Person person, Message message, long time) {
    // IS7 leaves the order of one author's simultaneous replies open, so there are none.
    if (isFirst("replies", person, message, time)) {
      messages.add(graph.reply(person, message, time, tags()).from(country()));
    }
    if (dice.chance(0.7) && isFirst("likes", person, message)) {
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
    Person other = dice.any(persons.stream().filter(one -> !one.equals(person)).toList());
    graph.ask(
        new FriendsByName(id, dice.any(FIRST_NAMES)),
        new RecentFriendMessages(id, date()),
        new FriendsInCountries(id, "France", "Spain", date(), dice.between(1, 4)),
        new NewTopics(id, at(dice.popular(dates)), dice.between(1, 4)),
        new NewGroups(id, date()),
        new TagCooccurrence(id, dice.any(TAG_NAMES)),
        new RecentLikers(id),
        new RecentReplies(id),
        new RecentNetworkMessages(id, date()),
        new FriendRecommendation(id, dice.any(List.of(11, 12, 12, 1))),
        new JobReferral(id, "France", dice.between(2005, 2007)),
        new ExpertSearch(id, dice.any(CLASS_NAMES)),
        new ShortestPath(id, other.id),
        new TrustedPaths(id, other.id));
    graph.askAbout(person);
    graph.askAbout(dice.popular(messages));
  }

  private Instant date() {
    return at(dates.get(dates.size() - 1 - dice.between(0, LOADED_DAYS - 2)));
  }

  private long country() {
    return dice.any(List.of(FRANCE, SPAIN, INDIA));
  }

  private long[] tags() {
    return dice
        .distinct(
            dice.between(0, 3),
            () -> dice.chance(0.5) ? dice.between(0, (int) ROWING) : named(dice.any(AWKWARD_NAMES)))
        .stream()
        .mapToLong(Long::longValue)
        .toArray();
  }

  private boolean isFirst(Object... key) {
    return taken.add(List.of(key));
  }
}
