package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.PARIS;
import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** IS1 to IS7. */
interface ShortReadContract extends ContractFixture {
  @Test
  default void is1GivesTheCitysIdForAnIdOfMoreThan53Bits() {
    long id = (1L << 60) + 1;
    given()
        .person(id)
        .named("Zoë", "Ōno")
        .livesIn(PARIS)
        .born("1969-07-20")
        .add()
        .person(id - 1)
        .add();
    assertThat(client().personProfile(id))
        .isEqualTo(
            new PersonProfile.Row(
                "Zoë",
                "Ōno",
                Instant.parse("1969-07-20T00:00:00Z"),
                "10.0.0.1",
                "Firefox",
                PARIS,
                "female",
                at(0)));
  }

  @Test
  default void is2FollowsRepliesToTheRootPostAndAPostIsItsOwnRoot() {
    given().post(30, 2, 0).reply(20, 3, 30, 1).reply(10, 1, 20, 2).post(40, 1, 1);
    assertThat(client().personMessages(1))
        .containsExactly(
            new PersonMessages.Row(10, "m10", at(2), 30, 2, "P2", "L2"),
            new PersonMessages.Row(40, "m40", at(1), 40, 1, "P1", "L1"));
  }

  @Test
  default void is2TiesFollowTheSemanticsAlsoAtTheCut() {
    LongStream.rangeClosed(1, 12).forEach(id -> given().post(id, 1, 5));
    assertThat(client(Semantics.SPEC).personMessages(1))
        .extracting(PersonMessages.Row::messageId)
        .containsExactly(12L, 11L, 10L, 9L, 8L, 7L, 6L, 5L, 4L, 3L);
    assertThat(client(Semantics.AUDIT).personMessages(1))
        .extracting(PersonMessages.Row::messageId)
        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L);
  }

  @Test
  default void is3OrdersByTheFriendshipsDateAndHasNoLimit() {
    given().knows(1, 10, 500).knows(9, 1, 500).knows(1, 2, 700);
    LongStream.range(100, 130).forEach(id -> given().knows(id, 1, id));
    assertThat(client().personFriends(1))
        .hasSize(33)
        .startsWith(
            new PersonFriends.Row(2, "P2", "L2", at(700)),
            new PersonFriends.Row(9, "P9", "L9", at(500)),
            new PersonFriends.Row(10, "P10", "L10", at(500)));
  }

  @Test
  default void is4GivesAPhotosFileNameAndNeverTrims() {
    given()
        .postWith(10, 1, "photo10.jpg", "")
        .postWith(11, 1, "", " \"quoted\", 'spaced'; \\ ")
        .reply(12, 1, 10, 7);
    SnbClient client = client();
    assertThat(client.messageContent(10)).isEqualTo(new MessageContent.Row("photo10.jpg", at(0)));
    assertThat(client.messageContent(11).messageContent()).isEqualTo(" \"quoted\", 'spaced'; \\ ");
    assertThat(client.messageContent(12)).isEqualTo(new MessageContent.Row("m12", at(7)));
  }

  @Test
  default void listsShowAPhotoByItsFileNameToo() {
    given().chain(1, 2).postWith(10, 2, "photo10.jpg", "").likes(1, 10, 1);
    SnbClient client = client();
    assertThat(
            List.of(
                client.recentFriendMessages(1, at(9)).get(0).messageContent(),
                client.recentNetworkMessages(1, at(9)).get(0).messageContent(),
                client.recentLikers(2).get(0).messageContent(),
                client.personMessages(2).get(0).messageContent()))
        .containsOnly("photo10.jpg");
  }

  @Test
  default void is5GivesTheMessagesOwnAuthor() {
    given().post(10, 1, 0).reply(11, 2, 10, 1);
    SnbClient client = client();
    assertThat(client.messageCreator(10)).isEqualTo(new MessageCreator.Row(1, "P1", "L1"));
    assertThat(client.messageCreator(11)).isEqualTo(new MessageCreator.Row(2, "P2", "L2"));
  }

  @Test
  default void is6GivesTheModeratorOfTheForumAtTheTopOfTheThread() {
    // The smallest id of the thread is a comment's.
    given().forum(50, "Group", 7).postIn(50, 30, 1, 0).reply(10, 2, 30, 1).reply(20, 3, 10, 2);
    SnbClient client = client();
    assertThat(List.of(client.messageForum(30), client.messageForum(20)))
        .containsOnly(new MessageForum.Row(50, "Group", 7, "P7", "L7"));
  }

  @Test
  default void is7OrdersDirectRepliesByAuthorAndNobodyKnowsThemselves() {
    given()
        .chain(10, 1)
        .post(20, 1, 0)
        .reply(21, 10, 20, 5)
        .reply(22, 9, 20, 5)
        .reply(23, 1, 20, 6)
        .reply(24, 9, 21, 7)
        .chain(9, 10);
    SnbClient client = client();
    assertThat(client.messageReplies(20))
        .containsExactly(
            new MessageReplies.Row(23, "m23", at(6), 1, "P1", "L1", false),
            new MessageReplies.Row(22, "m22", at(5), 9, "P9", "L9", false),
            new MessageReplies.Row(21, "m21", at(5), 10, "P10", "L10", true));
    assertThat(client.messageReplies(21))
        .containsExactly(new MessageReplies.Row(24, "m24", at(7), 9, "P9", "L9", true));
  }

  @Test
  default void aReadOfOneRowNamesTheIdThatItCannotFind() {
    SnbClient client = client();
    for (Operation<?> read :
        List.of(
            new PersonProfile(4242),
            new MessageContent(4242),
            new MessageCreator(4242),
            new MessageForum(4242))) {
      assertThatThrownBy(() -> client.execute(read))
          .isInstanceOf(NotFoundException.class)
          .hasMessageContaining("4242");
    }
  }
}
