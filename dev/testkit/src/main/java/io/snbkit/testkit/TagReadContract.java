package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.APPLE;
import static io.snbkit.testkit.Scenario.BEBOP;
import static io.snbkit.testkit.Scenario.DAY;
import static io.snbkit.testkit.Scenario.EMIGRE;
import static io.snbkit.testkit.Scenario.JAZZ;
import static io.snbkit.testkit.Scenario.JUDO;
import static io.snbkit.testkit.Scenario.MUSIC;
import static io.snbkit.testkit.Scenario.SINGING;
import static io.snbkit.testkit.Scenario.T21;
import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The complex reads about tags: IC4, IC6 and IC12. */
interface TagReadContract extends ContractFixture {
  @Test
  default void ic4DropsATagThatAnyFriendUsedEarlierButNotLater() {
    given()
        .chain(2, 1, 3)
        .post(10, 2, 0, JAZZ, JUDO)
        .post(11, 3, -1, JAZZ)
        .post(12, 3, 2 * DAY - 1, JUDO, BEBOP)
        .post(13, 2, 2 * DAY, JUDO, SINGING);
    assertThat(client().newTopics(1, at(0), 2))
        .containsExactly(new NewTopics.Row("Judo", 2), new NewTopics.Row("Bebop", 1));
  }

  @Test
  default void ic4LooksOnlyAtPostsOfDirectFriends() {
    given()
        .chain(1, 2, 3)
        .post(10, 3, -5, JAZZ)
        .post(11, 1, -5, JAZZ)
        .reply(12, 2, 10, -4, JAZZ)
        .post(13, 2, 1, JAZZ)
        .reply(14, 2, 13, 2, JUDO)
        .post(15, 3, 1, BEBOP);
    assertThat(client().newTopics(1, at(0), 1)).containsExactly(new NewTopics.Row("Jazz", 1));
  }

  @Test
  default void ic4SortsByNameBeforeItCutsToTen() {
    given().chain(1, 2).post(10, 2, 1, LongStream.range(T21, T21 + 12).toArray());
    assertThat(client().newTopics(1, at(0), 1))
        .extracting(NewTopics.Row::tagName)
        .containsExactly("T10", "T11", "T12", "T13", "T14", "T15", "T16", "T17", "T18", "T19");
  }

  @Test
  default void ic6CountsAPostOnceHoweverManyPathsReachItsAuthor() {
    given()
        .chain(1, 2, 4, 3, 1)
        .chain(4, 5)
        .post(10, 4, 0, JAZZ, JUDO, BEBOP)
        .post(11, 2, 0, JUDO, JAZZ)
        .post(12, 2, 0, JUDO, SINGING)
        .reply(13, 2, 10, 1, JAZZ, SINGING)
        .post(14, 5, 0, JAZZ, SINGING)
        .post(15, 1, 0, JAZZ, SINGING);
    assertThat(client().tagCooccurrence(1, "Jazz"))
        .containsExactly(new TagCooccurrence.Row("Judo", 2), new TagCooccurrence.Row("Bebop", 1));
  }

  @Test
  default void ic6SortsNamesByBinaryValue() {
    given().chain(1, 2).post(10, 2, 0, EMIGRE, APPLE, JAZZ, SINGING);
    assertThat(client().tagCooccurrence(1, "Jazz"))
        .extracting(TagCooccurrence.Row::tagName)
        .containsExactly("Singing", "apple", "Émigré");
  }

  @Test
  default void ic12CountsACommentOnceAndListsOnlyQualifyingTagsAtAnyDepth() {
    given()
        .chain(1, 2)
        .post(10, 9, 0, SINGING, BEBOP, JUDO)
        .post(11, 9, 0, BEBOP)
        .reply(12, 2, 10, 1)
        .reply(13, 2, 10, 1)
        .reply(14, 2, 11, 1);
    assertThat(client().expertSearch(1, "Music"))
        .singleElement()
        .usingRecursiveComparison()
        .ignoringCollectionOrder()
        .isEqualTo(new ExpertSearch.Row(2, "P2", "L2", List.of("Singing", "Bebop"), 3));
  }

  @Test
  default void ic12NeedsAFriendsDirectReplyToAPostWithTheTag() {
    given()
        .chain(2, 1, 3, 4)
        .chain(10, 1, 9)
        .post(20, 8, 0, JAZZ)
        .post(21, 8, 0, SINGING)
        .reply(22, 4, 20, 1, JAZZ)
        .reply(23, 2, 22, 2)
        .reply(24, 3, 21, 1, JAZZ)
        .reply(25, 10, 20, 1)
        .reply(26, 9, 20, 1);
    assertThat(client().expertSearch(1, "Genre"))
        .extracting(ExpertSearch.Row::personId)
        .containsExactly(9L, 10L);
  }

  @Test
  default void ic12TakesATagNamedAsTheClassOnlyForAudits() {
    given().chain(1, 2).post(10, 9, 0, MUSIC).reply(11, 2, 10, 1);
    assertThat(client(Semantics.SPEC).expertSearch(1, "Music")).isEmpty();
    assertThat(client(Semantics.AUDIT).expertSearch(1, "Music"))
        .containsExactly(new ExpertSearch.Row(2, "P2", "L2", List.of("Music"), 1));
  }

  @Test
  default void unknownIdsAndNamesGiveEmptyLists() {
    given().chain(1, 2).post(10, 2, 0, JAZZ, JUDO).reply(11, 2, 10, 1);
    SnbClient client = client();
    for (OperationType type : OperationType.values()) {
      if (OperationSchema.of(type).returnsList()) {
        assertThat((List<?>) client.execute(Examples.operation(type))).as(type.name()).isEmpty();
      }
    }
    assertThat(client.tagCooccurrence(1, "Nothing")).isEmpty();
    assertThat(client.expertSearch(1, "Nothing")).isEmpty();
    assertThat(client.jobReferral(1, "Nowhere", 2020)).isEmpty();
  }
}
