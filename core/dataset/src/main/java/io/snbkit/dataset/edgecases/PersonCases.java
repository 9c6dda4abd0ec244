package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AUSTRALIAN_FIRM;
import static io.snbkit.dataset.edgecases.BackgroundGraph.AWKWARD_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BEBOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.HARD_BOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.LYON;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MALAGA_COLLEGE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS_COLLEGE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.ROWING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGAPOREAN_FIRM;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPANISH_FIRM;
import static io.snbkit.dataset.edgecases.BackgroundGraph.WIDE_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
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
import java.time.LocalDate;
import java.util.List;

/** The cases for the reads that find persons: IC1, IC10 and IC11. */
record PersonCases(GraphBuilder graph) {
  void add() {
    nothing();
    distances();
    lists();
    nameOrder();
    birthdays();
    scores();
    jobs();
  }

  private void nothing() {
    graph.begin("A person with no friends, messages, interests, languages or emails");
    long id = graph.person().speaks().emails().id;
    graph.ask(
        new PersonProfile(id),
        new PersonMessages(id),
        new PersonFriends(id),
        new FriendsByName(id, "Ali"),
        new RecentFriendMessages(id, at(graph.zero)),
        new FriendsInCountries(id, "France", "Spain", at(graph.zero), 30),
        new NewTopics(id, at(graph.zero), 30),
        new NewGroups(id, at(graph.zero)),
        new TagCooccurrence(id, "Jazz"),
        new RecentLikers(id),
        new RecentReplies(id),
        new RecentNetworkMessages(id, at(graph.zero)),
        new FriendRecommendation(id, 6),
        new JobReferral(id, "France", graph.year(2010)),
        new ExpertSearch(id, "Music"));
  }

  private void distances() {
    graph.begin(
        "IC1: one to three hops by the shortest way, the exact name, and never the start person");
    Person start = graph.person().named("Ali", "A");
    Person one = graph.friendOf(start).named("Ali", "Y");
    Person oneAndTwo = graph.friendOf(start, one).named("Ali", "X");
    Person two = graph.friendOf(one, oneAndTwo).named("Ali", "M");
    Person alsoTwo = graph.friendOf(one, two).named("Ali", "L");
    Person three = graph.friendOf(two, alsoTwo).named("Ali", "C");
    Person four = graph.friendOf(three).named("Ali", "B");
    for (String almost : List.of("ali", "ALI", "Alice", "Al", "Alí")) {
      graph.friendOf(start).named(almost, "A");
    }
    graph.ask(
        new FriendsByName(start.id, "Ali"),
        new FriendsByName(four.id, "Ali"),
        new FriendsByName(start.id, "Alí"),
        new FriendsByName(start.id, "Nobody"));
  }

  private void lists() {
    graph.begin("IC1: empty and long lists, a university's city and a company's country");
    Person start = graph.person();
    graph.friendOf(start).named("Bo", "Nothing").speaks().emails();
    graph.friendOf(start).named("Bo", "Student").studiedAt(PARIS_COLLEGE, graph.year(2004));
    graph.friendOf(start).named("Bo", "Worker").worksAt(AUSTRALIAN_FIRM, graph.year(2004));
    String domain = "@" + graph.word() + ".example.org";
    Person all =
        graph
            .friendOf(start)
            .named("Bo", "Everything")
            .livesIn(MALAGA)
            .speaks("es", "en", "fr")
            .emails("z" + domain, "a" + domain, "Bo.E" + domain)
            .studiedAt(PARIS_COLLEGE, graph.year(2001))
            .studiedAt(MALAGA_COLLEGE, graph.year(2003))
            .worksAt(named("Zorn"), graph.year(2005))
            .worksAt(named("O'Neil"), graph.year(2005))
            .worksAt(SPANISH_FIRM, graph.year(2008));
    graph.ask(new FriendsByName(start.id, "Bo"));
    graph.askAbout(all);
  }

  private void nameOrder() {
    graph.begin("IC1, IC11: names sort by their bytes, not by a locale");
    askInOrder(AWKWARD_NAMES, AWKWARD_NAMES.subList(0, 9), AWKWARD_NAMES);
    graph.begin("IC1, IC11: names sort as UTF-8, not as UTF-16");
    askInOrder(WIDE_NAMES, WIDE_NAMES, List.of());
  }

  private void askInOrder(List<String> lastNames, List<String> fewFirms, List<String> manyFirms) {
    Person start = graph.person();
    lastNames.forEach(name -> graph.friendOf(start).named("Zoë", name));
    Person few = graph.friendOf(start);
    Person many = graph.friendOf(start);
    fewFirms.forEach(name -> few.worksAt(named(name), graph.year(2005)));
    manyFirms.forEach(name -> many.worksAt(named(name), graph.year(2003)));
    graph.ask(
        new FriendsByName(start.id, "Zoë"),
        new JobReferral(start.id, "France", graph.year(2010)),
        new JobReferral(many.id, "France", graph.year(2010)));
  }

  private void birthdays() {
    graph.begin("IC10: the 21st counts at both ends, in each month and from December into January");
    Person start = graph.person();
    Person between = graph.friendOf(start);
    int leapYear = 1980 + 4 * graph.random.between(0, 2);
    for (int month = 1; month <= 12; month++) {
      LocalDate last = LocalDate.of(leapYear, month, 1).plusMonths(1).minusDays(1);
      graph.friendOf(between).born(last);
      for (int day : new int[] {1, 20, 21, 22}) {
        graph.friendOf(between).born(LocalDate.of(graph.random.between(1980, 1990), month, day));
      }
      graph.ask(new FriendRecommendation(start.id, month));
    }
  }

  private void scores() {
    graph.begin("IC10: exactly two hops; each post counts once, and untagged ones against");
    Person start = graph.person().interestedIn(JAZZ, BEBOP);
    Person friend = graph.friendOf(start);
    Person alsoTwoAway = graph.friendOf(start, friend);
    Person twoWays = graph.friendOf(friend, alsoTwoAway).livesIn(LYON).interestedIn(JUDO);
    Person silent = graph.friendOf(friend);
    Person against = graph.friendOf(friend);
    Person commenter = graph.friendOf(friend);
    graph.post(graph.friendOf(silent), graph.tick(), JAZZ);
    Message post = graph.post(twoWays, graph.tick(), JAZZ, BEBOP, JUDO);
    graph.post(twoWays, graph.tick(), JAZZ);
    graph.post(twoWays, graph.tick(), JUDO, ROWING);
    graph.post(against, graph.tick());
    graph.post(against, graph.tick()).photo();
    graph.post(against, graph.tick(), HARD_BOP);
    graph.reply(commenter, post, graph.tick(), JAZZ);
    graph.reply(commenter, post, graph.tick(), BEBOP);
    graph.reply(twoWays, post, graph.tick());
    graph.ask(new FriendRecommendation(start.id, 6), new FriendRecommendation(silent.id, 6));
  }

  private void jobs() {
    graph.begin("IC11: an earlier year, the company's own country, and one row for each job");
    Person start = graph.person().worksAt(named("Zorn"), graph.year(2000));
    Person resident =
        graph
            .friendOf(start)
            .livesIn(PARIS)
            .studiedAt(PARIS_COLLEGE, graph.year(2000))
            .worksAt(SPANISH_FIRM, graph.year(2000))
            .worksAt(named("Ng"), graph.year(2010))
            .worksAt(named("Zorn"), graph.year(2009))
            .worksAt(named("Öz"), graph.year(2011));
    Person other =
        graph
            .friendOf(start, resident)
            .worksAt(AUSTRALIAN_FIRM, graph.year(2001))
            .worksAt(SINGAPOREAN_FIRM, graph.year(2002));
    Person twoWays =
        graph
            .friendOf(resident, other)
            .worksAt(named("Zorn"), graph.year(2001))
            .worksAt(named("abel"), graph.year(2004));
    graph.friendOf(twoWays).worksAt(named("Zorn"), graph.year(2000));
    for (String country : List.of("France", "Spain", "Australia", "Singapore", "India")) {
      graph.ask(new JobReferral(start.id, country, graph.year(2010)));
    }
    graph.ask(
        new JobReferral(start.id, "France", graph.year(2001)),
        new JobReferral(start.id, "France", graph.year(2011)));
  }
}
