package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.ACME;
import static io.snbkit.testkit.Scenario.BEBOP;
import static io.snbkit.testkit.Scenario.ECLAIR;
import static io.snbkit.testkit.Scenario.IBERIA;
import static io.snbkit.testkit.Scenario.JAZZ;
import static io.snbkit.testkit.Scenario.JUDO;
import static io.snbkit.testkit.Scenario.MADRID;
import static io.snbkit.testkit.Scenario.PARIS;
import static io.snbkit.testkit.Scenario.SORBONNE;
import static io.snbkit.testkit.Scenario.ZENITH;
import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The complex reads that find persons and paths: IC1, IC10, IC11, IC13 and IC14. */
interface PersonReadContract extends ContractFixture {
  @Test
  default void ic1GoesThreeHopsByShortestDistanceAndSkipsTheStartPerson() {
    LongStream.rangeClosed(1, 6)
        .forEach(id -> given().person(id).named("Ali", "N" + (9 - id)).add());
    given().chain(1, 2, 3, 4, 5, 6).chain(3, 1);
    assertThat(client().friendsByName(1, "Ali"))
        .extracting(FriendsByName.Row::friendId, FriendsByName.Row::distanceFromPerson)
        .containsExactly(tuple(3L, 1), tuple(2L, 1), tuple(4L, 2), tuple(5L, 3));
  }

  @Test
  default void ic1SortsNamesByCodePointAndIdsAsNumbers() {
    // The last two are in the other order as UTF-16 units.
    List<String> names = List.of("Zed", "Zed", "abel", "Émile", "Ｚ", "𠮷田");
    List<Long> ids = List.of(9L, 10L, 7L, 6L, 5L, 4L);
    for (int i = names.size() - 1; i >= 0; i--) {
      given().person(ids.get(i)).named("Ali", names.get(i)).add().chain(1, ids.get(i));
    }
    given().person(2).named("ali", "A").add().person(3).named("Alice", "A").add().chain(2, 1, 3);
    assertThat(client().friendsByName(1, "Ali"))
        .extracting(FriendsByName.Row::friendId)
        .containsExactlyElementsOf(ids);
  }

  @Test
  default void ic1GivesAUniversitysCityAndACompanysCountry() {
    given()
        .add(
            new AddPerson(
                2,
                "Ali",
                "Bey",
                "male",
                at(-9 * Scenario.DAY),
                at(7),
                "10.9.9.9",
                "Opera",
                MADRID,
                List.of("es", "en"),
                List.of("a@example.org", "b@example.org"),
                List.of(JAZZ),
                List.of(new AddPerson.Affiliation(SORBONNE, 2004)),
                List.of(
                    new AddPerson.Affiliation(ACME, 2006),
                    new AddPerson.Affiliation(IBERIA, 2008))))
        .chain(1, 2);
    assertThat(client().friendsByName(1, "Ali"))
        .singleElement()
        .usingRecursiveComparison()
        .ignoringCollectionOrder()
        .isEqualTo(
            new FriendsByName.Row(
                2,
                "Bey",
                1,
                at(-9 * Scenario.DAY),
                at(7),
                "male",
                "Opera",
                "10.9.9.9",
                List.of("a@example.org", "b@example.org"),
                List.of("es", "en"),
                "Madrid",
                List.of(new FriendsByName.Organization("Sorbonne", 2004, "Paris")),
                List.of(
                    new FriendsByName.Organization("Acme", 2006, "France"),
                    new FriendsByName.Organization("Iberia", 2008, "Spain"))));
  }

  @Test
  default void ic1KeepsAPersonWithNothingAndGivesEmptyLists() {
    given().chain(1, 2);
    assertThat(client().friendsByName(1, "P2"))
        .extracting(
            FriendsByName.Row::friendEmails,
            FriendsByName.Row::friendLanguages,
            FriendsByName.Row::friendUniversities,
            FriendsByName.Row::friendCompanies)
        .containsExactly(tuple(List.of(), List.of(), List.of(), List.of()));
  }

  @Test
  default void ic10TakesDistanceTwoOnlyAndEachPersonOnce() {
    given().chain(1, 2, 3, 1).chain(2, 4, 3).chain(4, 5);
    assertThat(client().friendRecommendation(1, 6))
        .containsExactly(new FriendRecommendation.Row(4, "P4", "L4", 0, "female", "Kraków"));
  }

  @Test
  default void ic10WindowRunsFromThe21stToThe21stAcrossNewYear() {
    List<String> birthdays =
        List.of("1985-12-20", "1985-12-21", "1960-12-31", "1986-01-21", "1986-01-22", "1986-11-25");
    given().chain(1, 2);
    IntStream.range(0, birthdays.size())
        .forEach(i -> given().person(10 + i).born(birthdays.get(i)).add().chain(2, 10 + i));
    SnbClient client = client();
    assertThat(client.friendRecommendation(1, 12))
        .extracting(FriendRecommendation.Row::personId)
        .containsExactly(11L, 12L, 13L);
    assertThat(client.friendRecommendation(1, 11))
        .extracting(FriendRecommendation.Row::personId)
        .containsExactly(10L, 11L, 15L);
  }

  @Test
  default void ic10ScoresEachPostOnceAndUntaggedOnesAgainst() {
    given()
        .person(1)
        .interestedIn(JAZZ, BEBOP)
        .add()
        .chain(1, 2, 3)
        .chain(2, 4)
        .chain(2, 5)
        .post(10, 3, 0, JUDO)
        .post(11, 3, 0)
        .post(12, 3, 0, JAZZ)
        .reply(13, 3, 10, 1, JAZZ)
        .post(14, 5, 0, JAZZ, BEBOP, JUDO);
    assertThat(client().friendRecommendation(1, 6))
        .extracting(
            FriendRecommendation.Row::personId, FriendRecommendation.Row::commonInterestScore)
        .containsExactly(tuple(5L, 1), tuple(4L, 0), tuple(3L, -1));
  }

  @Test
  default void ic11GivesARowForEachJobWithCompanyNamesDescending() {
    given()
        .person(3)
        .worksAt(ACME, 2005)
        .worksAt(ECLAIR, 2005)
        .worksAt(ZENITH, 2005)
        .add()
        .person(2)
        .worksAt(ACME, 2005)
        .add()
        .person(4)
        .worksAt(ACME, 2001)
        .add()
        .chain(1, 3, 2)
        .chain(3, 4, 1);
    assertThat(client().jobReferral(1, "France", 2010))
        .containsExactly(
            new JobReferral.Row(4, "P4", "L4", "Acme", 2001),
            new JobReferral.Row(2, "P2", "L2", "Acme", 2005),
            new JobReferral.Row(3, "P3", "L3", "Éclair", 2005),
            new JobReferral.Row(3, "P3", "L3", "Zenith", 2005),
            new JobReferral.Row(3, "P3", "L3", "Acme", 2005));
  }

  @Test
  default void ic11NeedsAnEarlierYearAndTheCompanysOwnCountry() {
    given()
        .person(1)
        .worksAt(ACME, 2000)
        .add()
        .person(2)
        .livesIn(PARIS)
        .worksAt(IBERIA, 2000)
        .worksAt(ACME, 2010)
        .worksAt(ZENITH, 2009)
        .add()
        .person(4)
        .worksAt(ACME, 2000)
        .add()
        .chain(1, 2, 3, 4);
    assertThat(client().jobReferral(1, "France", 2010))
        .containsExactly(new JobReferral.Row(2, "P2", "L2", "Zenith", 2009));
  }

  @Test
  default void ic13AlwaysAnswersAndHasNoDepthCap() {
    given().chain(LongStream.rangeClosed(1, 40).toArray()).chain(2, 5).chain(50, 51);
    SnbClient client = client();
    assertThat(client.shortestPath(1, 1).shortestPathLength()).isZero();
    assertThat(client.shortestPath(2, 1).shortestPathLength()).isEqualTo(1);
    assertThat(client.shortestPath(1, 40).shortestPathLength()).isEqualTo(37);
    assertThat(client.shortestPath(1, 50).shortestPathLength()).isEqualTo(-1);
    assertThat(client.shortestPath(1, 777).shortestPathLength()).isEqualTo(-1);
  }

  @Test
  default void ic14WeighsDirectRepliesBothWaysAndKeepsPathsOfNoWeight() {
    given()
        .chain(4, 2, 1)
        .chain(1, 3, 4)
        .chain(1, 5, 6, 4)
        .post(10, 1, 0)
        .reply(11, 2, 10, 1)
        .reply(12, 2, 10, 1)
        .reply(13, 1, 11, 2)
        .reply(14, 4, 11, 2)
        .reply(15, 4, 10, 1)
        .reply(16, 5, 10, 1)
        .reply(17, 3, 16, 2);
    assertThat(client().trustedPaths(1, 4))
        .containsExactly(
            new TrustedPaths.Row(List.of(1L, 2L, 4L), 3.0),
            new TrustedPaths.Row(List.of(1L, 3L, 4L), 0.0));
  }

  @Test
  default void ic14ListsEveryShortestPathWithoutALimit() {
    // Five diamonds in a row: two ways through each.
    for (long top = 10; top < 60; top += 10) {
      given().chain(top, top + 1, top + 10).chain(top, top + 2, top + 10);
    }
    assertThat(client().trustedPaths(60, 10))
        .hasSize(32)
        .doesNotHaveDuplicates()
        .allSatisfy(
            path -> assertThat(path.personIdsInPath()).hasSize(11).startsWith(60L).endsWith(10L));
  }

  @ParameterizedTest
  @EnumSource(Semantics.class)
  default void ic14GivesNoRowsWithoutAPathAndOneForTheSamePerson(Semantics semantics) {
    given().chain(1, 2).chain(3, 4).post(10, 1, 0).reply(11, 1, 10, 1);
    SnbClient client = client(semantics);
    assertThat(client.trustedPaths(1, 3)).isEmpty();
    assertThat(client.trustedPaths(1, 1)).containsExactly(new TrustedPaths.Row(List.of(1L), 0.0));
  }
}
