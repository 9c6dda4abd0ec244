package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.BLUES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.MINUTE;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The cases for the days and hours that calendars, time zones and formats get wrong. */
final class DateCases {
  private static final String TITLE =
      "Every date at the turn of a year, on 29 February and where clocks change; births from 1900";

  /** Every loaded person and forum is older than this. */
  private static final long OPENING = millis("2011-01-02T00:00:00Z");

  private static final List<LocalDate> BIRTHDAYS =
      Stream.of(
              "1969-12-31",
              "1984-02-29",
              "1970-01-01",
              "1900-01-21",
              "1985-12-30",
              "1949-12-20",
              "2000-02-29",
              "1988-01-01")
          .map(LocalDate::parse)
          .toList();

  private final GraphBuilder graph;
  private final Diary later;

  /** Adds the loaded part. */
  DateCases(GraphBuilder graph) {
    this.graph = graph;
    graph.begin(TITLE + ", loaded");
    new Diary(
            // The clocks of New York skip this time of day, and those of Paris the next.
            hour("2011-03-13T02"),
            hour("2011-03-27T02"),
            // The clocks of Paris show both of these as the same time.
            millis("2011-10-30T00:30:00.100Z"),
            millis("2011-10-30T01:30:00.100Z"),
            millis("2011-12-31T23:59:59.999Z"),
            // This day belongs to the last week of 2011.
            millis("2012-01-01T12:00:00.005Z"),
            millis("2012-02-29T00:00:00.000Z"),
            millis("2012-02-29T23:59:59.999Z"))
        .add();
    later =
        new Diary(
            // This day belongs to the first week of 2013.
            millis("2012-12-31T23:59:59.999Z"),
            hour("2014-03-09T02"),
            millis("2016-01-01T00:00:00.000Z"),
            millis("2016-02-29T12:00:00.050Z"),
            // Paris skips this time too, and its seconds since 1970 need 32 bits.
            hour("2040-03-25T02"));
    intervals();
  }

  /** These leave the clock in 2040, far from what any other case asks for. */
  void addUpdates() {
    graph.begin(TITLE + ", in updates");
    graph.skipTo(later.times[0]);
    later.add();
    graph.skipTo(later.times[later.times.length - 1] + MINUTE);
  }

  private static long millis(String instant) {
    return Instant.parse(instant).toEpochMilli();
  }

  private long hour(String hour) {
    return millis(hour + ":00:00Z") + graph.random.time(MINUTE, 59 * MINUTE);
  }

  private void intervals() {
    graph.begin("IC3, IC4: from within a day, across a year's end, 29 February and clock changes");
    interval(hour("2011-12-31T18"), 1);
    interval(hour("2012-02-28T13"), 2);
    interval(hour("2012-02-29T06"), 31);
    interval(hour("2011-10-20T22"), 30);
    interval(hour("2011-01-30T09"), 600);

    graph.begin("Date parameters from 1969 to 2200, and intervals of 0 to 70,000 days");
    Person asker = graph.person();
    Person friend = graph.friendOf(asker);
    graph.joins(friend, friend.wall, graph.tick());
    visit(friend, graph.zero);
    askInterval(asker, graph.zero, 0);
    askInterval(asker, 0, 30_000);
    askInterval(asker, -DAY, 70_000);
    Instant end = Instant.parse("2200-01-01T00:00:00Z");
    graph.ask(
        new RecentFriendMessages(asker.id, end),
        new RecentNetworkMessages(asker.id, end),
        new NewGroups(asker.id, at(-DAY)),
        new NewGroups(asker.id, end));
  }

  /** The counts are such that no shift of the interval leaves them as they are. */
  private void interval(long start, int days) {
    Person asker = graph.person();
    Person friend = graph.friendOf(asker);
    long end = start + days * DAY;
    graph.post(friend, start - 1, BLUES).from(FRANCE);
    graph.post(friend, start, BLUES, JAZZ).from(SPAIN);
    for (long time : new long[] {end - 2, end - 1, end, end + 1}) {
      visit(friend, time);
    }
    askInterval(asker, start, days);
  }

  private void visit(Person person, long time) {
    graph.post(person, time, JAZZ).from(FRANCE);
    graph.post(person, time, JAZZ).from(SPAIN);
  }

  private void askInterval(Person asker, long start, int days) {
    graph.ask(
        new FriendsInCountries(asker.id, "France", "Spain", at(start), days),
        new NewTopics(asker.id, at(start), days));
  }

  /** At each of some times, one thing of each kind happens around a host. */
  private final class Diary {
    private final long[] times;
    private final Person host = graph.person();
    private final Person writer = graph.person();
    private final Message notice = graph.post(host, OPENING);
    private final Message comment = graph.reply(writer, notice, OPENING + MINUTE);
    private final List<Person> guests;

    Diary(long... times) {
      this.times = times;
      graph.knows(host, writer, OPENING);
      guests = Stream.generate(graph::person).limit(times.length).toList();
    }

    void add() {
      for (int i = 0; i < times.length; i++) {
        addEvents(guests.get(i), times[i], BIRTHDAYS.get(i)).from(i % 2 == 0 ? FRANCE : SPAIN);
      }
      graph.ask(
          new FriendsByName(host.id, "Dana"),
          new FriendRecommendation(host.id, 12),
          new FriendRecommendation(host.id, 2),
          new RecentLikers(host.id),
          new RecentLikers(writer.id),
          new RecentReplies(host.id),
          new PersonMessages(writer.id),
          new PersonFriends(host.id),
          new MessageReplies(notice.id));
      askInterval(host, times[0], (int) ((times[times.length - 1] - times[0]) / DAY) + 1);
    }

    /** Returns the post of that time. */
    private Message addEvents(Person guest, long time, LocalDate birthday) {
      Person newcomer =
          graph.personWithoutWall(graph.freshId(), time).named("Dana", "Dates").born(birthday);
      graph.knows(host, guest, time);
      graph.likes(guest, notice, time);
      graph.likes(guest, comment, time);
      graph.joins(writer, guest.wall, time);
      Message post = graph.post(writer, time, JAZZ);
      Message reply = graph.reply(guest, notice, time);
      graph.knows(writer, newcomer, time + MINUTE);
      graph.ask(
          new PersonProfile(newcomer.id),
          new MessageContent(post.id),
          new MessageContent(reply.id),
          new NewGroups(host.id, at(time - 1)),
          new NewGroups(host.id, at(time)),
          new RecentFriendMessages(host.id, at(time + 1)),
          new RecentNetworkMessages(host.id, at(time + 1)));
      return post;
    }
  }
}
