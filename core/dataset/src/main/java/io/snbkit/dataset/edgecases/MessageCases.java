package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AUSTRALIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.INDIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.LYON;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PERTH;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGAPORE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGAPORE_CITY;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import java.util.List;

/** The cases for the reads that rank or count the messages of friends: IC2, IC3, IC5 and IC9. */
record MessageCases(GraphBuilder graph) {
  void add() {
    maxDate();
    reach();
    prolificFriend();
    countries();
    interval();
    groups();
    joinDates();
  }

  private void maxDate() {
    graph.begin("IC2, IC9: messages a millisecond before, at and after maxDate");
    Person start = graph.person();
    Person friend = graph.friendOf(start);
    Message old = graph.post(friend, graph.tick());
    for (long time :
        new long[] {graph.zero - 1, graph.zero, graph.zero + 1, graph.zero + DAY / 2}) {
      graph.post(friend, time);
      graph.reply(friend, old, time);
    }
    askNewest(start, graph.zero);
    askNewest(start, graph.zero + DAY);
  }

  private void reach() {
    graph.begin(
        "IC2, IC9: posts, photos and comments; each person once, and never the start person");
    Person start = graph.person();
    Person one = graph.friendOf(start);
    Person oneAndTwo = graph.friendOf(start, one);
    Person twoWays = graph.friendOf(one, oneAndTwo);
    for (Person author : List.of(start, one, oneAndTwo, twoWays, graph.friendOf(twoWays))) {
      graph.reply(author, graph.post(author, graph.tick()), graph.tick());
      graph.post(author, graph.tick()).photo();
    }
    askNewest(start, graph.zero);
  }

  private void prolificFriend() {
    graph.begin("IC2, IC9, IS2: one person's messages fill the limit, with ties at the cut");
    Person start = graph.person();
    Person friend = graph.friendOf(start);
    Message old = graph.post(graph.friendOf(start), graph.tick());
    for (int i = 0; i < 14; i++) {
      long time = i < 11 ? graph.zero - DAY : graph.zero - i;
      graph.post(friend, time);
      graph.reply(friend, old, time);
    }
    askNewest(start, graph.zero);
    graph.askAbout(friend);
  }

  private void askNewest(Person person, long maxDate) {
    graph.ask(
        new RecentFriendMessages(person.id, at(maxDate)),
        new RecentNetworkMessages(person.id, at(maxDate)));
  }

  private void countries() {
    graph.begin("IC3: residents of neither country who wrote from both, within two hops");
    Person start = graph.person();
    Person french = graph.friendOf(start).livesIn(LYON);
    Person spanish = graph.friendOf(start).livesIn(MALAGA);
    Person twoWays = graph.friendOf(french, spanish);
    Person australian = graph.friendOf(start, french).livesIn(PERTH);
    Person singaporean = graph.friendOf(start).livesIn(SINGAPORE_CITY);
    Message old = graph.post(start, graph.tick());
    for (Person author :
        List.of(
            start, french, spanish, twoWays, australian, singaporean, graph.friendOf(twoWays))) {
      for (long country : new long[] {FRANCE, SPAIN, AUSTRALIA, SINGAPORE, INDIA}) {
        graph.post(author, graph.zero + DAY).from(country);
      }
    }
    graph.reply(twoWays, old, graph.zero + DAY).from(FRANCE);
    graph.reply(twoWays, old, graph.zero + DAY + 1).from(FRANCE);
    graph.post(australian, graph.zero + DAY).from(SPAIN).photo();
    for (long country : new long[] {FRANCE, SPAIN}) {
      Person oneCountry = graph.friendOf(start);
      graph.post(oneCountry, graph.zero + DAY).from(country);
      graph.reply(oneCountry, old, graph.zero + DAY).from(country);
    }
    graph.ask(
        new FriendsInCountries(start.id, "France", "Spain", at(graph.zero), 2),
        new FriendsInCountries(start.id, "Spain", "France", at(graph.zero), 2),
        new FriendsInCountries(start.id, "Australia", "Singapore", at(graph.zero), 2),
        new FriendsInCountries(start.id, "Singapore", "Australia", at(graph.zero), 2),
        new FriendsInCountries(start.id, "India", "France", at(graph.zero), 2));
  }

  private void interval() {
    graph.begin(
        "IC3: the interval holds its start and not its end, and may pass 2^31 milliseconds");
    Person start = graph.person();
    long end = graph.zero + 30 * DAY;
    for (long time : new long[] {graph.zero - 1, graph.zero, end - 1, end, end + DAY / 2}) {
      for (long[] countries : new long[][] {{FRANCE, SPAIN}, {SPAIN, FRANCE}}) {
        Person friend = graph.friendOf(start);
        graph.post(friend, time).from(countries[0]);
        graph.post(friend, graph.zero + DAY).from(countries[1]);
      }
    }
    graph.ask(
        new FriendsInCountries(start.id, "France", "Spain", at(graph.zero), 30),
        new FriendsInCountries(start.id, "France", "Spain", at(graph.zero), 1));
  }

  private void groups() {
    graph.begin("IC5: posts by those who joined that forum late; empty forums and equal titles");
    Person start = graph.person();
    Person late = graph.friendOf(start);
    Person early = graph.friendOf(start, late);
    Person twoWays = graph.friendOf(late, early);
    Person threeAway = graph.friendOf(twoWays);
    Person owner = graph.person();
    String word = graph.word();
    long club = graph.forum("Club " + word, owner);
    long twin = graph.forum("Club " + word, owner);
    for (Person member : List.of(start, late, early, twoWays, threeAway)) {
      graph.joins(member, club, member.equals(early) ? graph.zero - DAY : graph.zero + DAY);
      graph.reply(member, graph.post(member, graph.zero + 2 * DAY).in(club), graph.zero + 3 * DAY);
    }
    graph.post(late, graph.zero - DAY).in(club).photo();
    graph.joins(early, twin, graph.zero + DAY);
    graph.post(early, graph.zero + 2 * DAY).in(twin);
    graph.post(late, graph.zero + 2 * DAY).in(twin);
    for (String title : List.of("Empty", "Empty", "Also empty")) {
      graph.joins(late, graph.forum(title + " " + word, owner), graph.zero + DAY);
    }
    graph.post(late, graph.zero + 2 * DAY).in(graph.forum("Only moderated", late));
    graph.joins(start, graph.forum("Only the start person", owner), graph.zero + DAY);
    graph.joins(threeAway, graph.forum("Too far", owner), graph.zero + DAY);
    graph.ask(
        new NewGroups(start.id, at(graph.zero)), new NewGroups(start.id, at(graph.zero - 2 * DAY)));
  }

  private void joinDates() {
    graph.begin("IC5: joins a millisecond before, at and after minDate");
    Person start = graph.person();
    Person friend = graph.friendOf(start);
    for (long offset : new long[] {-1, 0, 1, DAY / 2}) {
      graph.joins(friend, graph.forum(graph.word() + " at " + offset, start), graph.zero + offset);
    }
    graph.ask(new NewGroups(start.id, at(graph.zero)));
  }
}
