package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.AUSTRALIA;
import static io.snbkit.testkit.Scenario.DAY;
import static io.snbkit.testkit.Scenario.FRANCE;
import static io.snbkit.testkit.Scenario.MADRID;
import static io.snbkit.testkit.Scenario.PARIS;
import static io.snbkit.testkit.Scenario.SPAIN;
import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The complex reads that rank or count messages: IC2, IC3, IC5, IC7, IC8 and IC9. */
interface MessageReadContract extends ContractFixture {
  @Test
  default void ic2TakesPostsAndCommentsOfDirectFriendsInEitherDirection() {
    given()
        .chain(2, 1, 3, 4)
        .post(10, 2, 100)
        .reply(11, 3, 10, 200)
        .post(12, 4, 300)
        .post(13, 1, 400);
    assertThat(client().recentFriendMessages(1, at(999)))
        .containsExactly(
            new RecentFriendMessages.Row(3, "P3", "L3", 11, "m11", at(200)),
            new RecentFriendMessages.Row(2, "P2", "L2", 10, "m10", at(100)));
  }

  @Test
  default void ic2BoundFollowsTheSemantics() {
    given().chain(1, 2).post(10, 2, 99).post(11, 2, 100).post(12, 2, 101);
    assertThat(client(Semantics.SPEC).recentFriendMessages(1, at(100)))
        .extracting(RecentFriendMessages.Row::messageId)
        .containsExactly(10L);
    assertThat(client(Semantics.AUDIT).recentFriendMessages(1, at(100)))
        .extracting(RecentFriendMessages.Row::messageId)
        .containsExactly(11L, 10L);
  }

  @Test
  default void ic2SortsIdsAsNumbersBeforeItCutsToTwenty() {
    given().chain(2, 1, 3);
    LongStream.rangeClosed(85, 110).forEach(id -> given().post(id, 2 + id % 2, 50));
    assertThat(client().recentFriendMessages(1, at(99)))
        .extracting(RecentFriendMessages.Row::messageId)
        .containsExactlyElementsOf(LongStream.rangeClosed(85, 104).boxed().toList());
  }

  @Test
  default void ic3CountsByTheMessagesCountryAndNeedsBoth() {
    given()
        .chain(1, 2, 3, 4)
        .chain(1, 5, 3)
        .postFrom(FRANCE, 10, 2, 1)
        .postFrom(SPAIN, 11, 2, 1)
        .postFrom(FRANCE, 12, 3, 1)
        .replyFrom(FRANCE, 13, 3, 10, 2)
        .replyFrom(SPAIN, 14, 3, 10, 2)
        .post(15, 3, 2)
        .postFrom(FRANCE, 16, 5, 1)
        .postFrom(FRANCE, 17, 5, 1)
        .postFrom(FRANCE, 18, 4, 1)
        .postFrom(SPAIN, 19, 4, 1)
        .postFrom(FRANCE, 20, 1, 1)
        .postFrom(SPAIN, 21, 1, 1);
    assertThat(client().friendsInCountries(1, "France", "Spain", at(0), 1))
        .containsExactly(
            new FriendsInCountries.Row(3, "P3", "L3", 2, 1, 3),
            new FriendsInCountries.Row(2, "P2", "L2", 1, 1, 2));
  }

  @Test
  default void ic3DropsResidentsOfEitherCountryAndBreaksTiesById() {
    given().person(2).livesIn(PARIS).add().person(3).livesIn(MADRID).add();
    for (long id : new long[] {2, 3, 10, 9}) {
      given().chain(1, id).postFrom(FRANCE, 100 + id, id, 1).postFrom(SPAIN, 200 + id, id, 1);
    }
    assertThat(client().friendsInCountries(1, "France", "Spain", at(0), 1))
        .extracting(FriendsInCountries.Row::personId)
        .containsExactly(9L, 10L);
  }

  @Test
  default void ic3IntervalIncludesItsStartAndNotItsEnd() {
    given()
        .chain(1, 2)
        .postFrom(FRANCE, 10, 2, -1)
        .postFrom(FRANCE, 11, 2, 0)
        .postFrom(SPAIN, 12, 2, 30 * DAY - 1)
        .postFrom(SPAIN, 13, 2, 30 * DAY);
    assertThat(client().friendsInCountries(1, "France", "Spain", at(0), 30))
        .containsExactly(new FriendsInCountries.Row(2, "P2", "L2", 1, 1, 2));
  }

  @Test
  default void ic3TellsACountryFromOtherPlacesOfItsName() {
    given().chain(1, 2).postFrom(AUSTRALIA, 10, 2, 1).postFrom(SPAIN, 11, 2, 1);
    assertThat(client().friendsInCountries(1, "Australia", "Spain", at(0), 1)).hasSize(1);
  }

  @Test
  default void ic5CountsOnlyPostsOfThoseWhoJoinedThatForumLate() {
    given()
        .chain(1, 2, 3, 4)
        .forum(50, "A", 9)
        .forum(51, "B", 9)
        .joins(2, 50, 200)
        .joins(3, 50, 50)
        .joins(3, 51, 200)
        .joins(4, 50, 200)
        .joins(1, 50, 200)
        .postIn(50, 10, 2, 1)
        .postIn(50, 11, 2, 300)
        .reply(12, 2, 10, 301)
        .postIn(50, 13, 3, 300)
        .postIn(50, 14, 4, 300)
        .postIn(50, 15, 1, 300)
        .postIn(51, 16, 3, 300)
        .postIn(51, 17, 2, 300);
    assertThat(client().newGroups(1, at(100)))
        .containsExactly(new NewGroups.Row("A", 2), new NewGroups.Row("B", 1));
  }

  @Test
  default void ic5KeepsEmptyForumsApartByIdAndOrdersByIt() {
    given()
        .chain(1, 2)
        .forum(100, "A", 9)
        .forum(52, "Z", 9)
        .forum(53, "Z", 9)
        .joins(2, 100, 200)
        .joins(2, 53, 200)
        .joins(2, 52, 200);
    assertThat(client().newGroups(1, at(100)))
        .containsExactly(
            new NewGroups.Row("Z", 0), new NewGroups.Row("Z", 0), new NewGroups.Row("A", 0));
  }

  @Test
  default void ic5LeavesOutAJoinAtMinDateAndMereModerators() {
    given()
        .chain(1, 2)
        .forum(50, "At", 9)
        .forum(51, "After", 9)
        .forum(52, "Moderated", 2)
        .joins(2, 50, -5)
        .joins(2, 51, -4)
        .postIn(52, 10, 2, 300);
    assertThat(client().newGroups(1, at(-5))).containsExactly(new NewGroups.Row("After", 0));
  }

  @Test
  default void ic7GivesEachLikersLatestLikeWithWholeMinutes() {
    given()
        .chain(2, 1)
        .post(10, 1, 0)
        .reply(11, 1, 10, 1000)
        .likes(2, 10, 5)
        .likes(2, 11, 120_999)
        .likes(3, 10, 60_000);
    assertThat(client().recentLikers(1))
        .containsExactly(
            new RecentLikers.Row(2, "P2", "L2", at(120_999), 11, "m11", 1, false),
            new RecentLikers.Row(3, "P3", "L3", at(60_000), 10, "m10", 1, true));
  }

  @Test
  default void ic7TiesGoToTheLowestMessageAndThenTheLowestLiker() {
    given()
        .post(100, 1, 0)
        .post(99, 1, 1)
        .post(101, 1, 2)
        .post(5, 7, 0)
        .likes(10, 100, 50)
        .likes(10, 99, 50)
        .likes(10, 101, 50)
        .likes(10, 5, 50)
        .likes(9, 101, 50);
    assertThat(client().recentLikers(1))
        .extracting(RecentLikers.Row::personId, RecentLikers.Row::messageId)
        .containsExactly(tuple(9L, 101L), tuple(10L, 99L));
  }

  @Test
  default void ic7CountsLikingOneselfAsNew() {
    given().chain(1, 2).post(10, 1, 0).likes(1, 10, 5);
    assertThat(client().recentLikers(1))
        .extracting(RecentLikers.Row::personId, RecentLikers.Row::isNew)
        .containsExactly(tuple(1L, true));
  }

  @Test
  default void ic8TakesDirectRepliesToPostsAndCommentsOwnOnesIncluded() {
    given()
        .post(10, 1, 0)
        .reply(100, 2, 10, 5)
        .reply(11, 3, 100, 6)
        .reply(99, 1, 10, 5)
        .reply(12, 3, 99, 7);
    assertThat(client().recentReplies(1))
        .containsExactly(
            new RecentReplies.Row(3, "P3", "L3", at(7), 12, "m12"),
            new RecentReplies.Row(1, "P1", "L1", at(5), 99, "m99"),
            new RecentReplies.Row(2, "P2", "L2", at(5), 100, "m100"));
  }

  @Test
  default void ic9TakesTwoHopsAsASetWithoutTheStartPerson() {
    given()
        .chain(1, 2, 3, 1)
        .chain(2, 4, 3)
        .chain(4, 5)
        .post(10, 1, 1)
        .post(11, 2, 2)
        .reply(13, 4, 10, 3)
        .post(12, 3, 3)
        .post(14, 5, 4);
    assertThat(client().recentNetworkMessages(1, at(99)))
        .containsExactly(
            new RecentNetworkMessages.Row(3, "P3", "L3", 12, "m12", at(3)),
            new RecentNetworkMessages.Row(4, "P4", "L4", 13, "m13", at(3)),
            new RecentNetworkMessages.Row(2, "P2", "L2", 11, "m11", at(2)));
  }

  @ParameterizedTest
  @EnumSource(Semantics.class)
  default void ic9NeverIncludesMaxDate(Semantics semantics) {
    given().chain(1, 2).post(10, 2, 99).post(11, 2, 100);
    assertThat(client(semantics).recentNetworkMessages(1, at(100)))
        .extracting(RecentNetworkMessages.Row::messageId)
        .containsExactly(10L);
  }

  @Test
  default void aLimitOtherThanTheBenchmarksIsHonoured() {
    given().chain(1, 2).post(10, 2, 1).post(11, 2, 3).post(12, 2, 2);
    assertThat(client().execute(new RecentNetworkMessages(1, at(99), 2)))
        .extracting(RecentNetworkMessages.Row::messageId)
        .containsExactly(11L, 12L);
  }
}
