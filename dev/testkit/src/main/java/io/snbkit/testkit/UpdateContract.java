package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.ACME;
import static io.snbkit.testkit.Scenario.JAZZ;
import static io.snbkit.testkit.Scenario.JUDO;
import static io.snbkit.testkit.Scenario.PARIS;
import static io.snbkit.testkit.Scenario.POLAND;
import static io.snbkit.testkit.Scenario.WALL;
import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What only the updates can show. The other parts see them too, since they build their graphs. */
interface UpdateContract extends ContractFixture {
  long UNKNOWN = 4242;

  private static AddPerson person(long city, List<Long> tags, long university, long company) {
    return new AddPerson(
        5,
        "Eve",
        "New",
        "female",
        at(0),
        at(1),
        "10.0.0.5",
        "Opera",
        city,
        List.of("fr"),
        List.of(),
        tags,
        university < 0 ? List.of() : List.of(new AddPerson.Affiliation(university, 2001)),
        List.of(new AddPerson.Affiliation(company, 2002)));
  }

  private static AddPost post(long id, long author, long forum, long country, long tag) {
    return new AddPost(
        id,
        "",
        at(9),
        "10.0.0.5",
        "Opera",
        "fr",
        "new",
        3,
        author,
        forum,
        country,
        List.of(JUDO, tag));
  }

  private static AddComment comment(
      long id, long author, long country, long post, long comment, long tag) {
    return new AddComment(
        id,
        at(9),
        "10.0.0.5",
        "Opera",
        "new",
        3,
        author,
        country,
        post,
        comment,
        List.of(JUDO, tag));
  }

  /** All that reads can see of persons 1 and 2. */
  private static List<Object> observe(SnbClient client) {
    return LongStream.of(1, 2)
        .<Object>mapToObj(
            id ->
                List.of(
                    client.personProfile(id),
                    client.personFriends(id),
                    client.personMessages(id),
                    client.recentLikers(id),
                    client.recentReplies(id),
                    client.newGroups(id, at(-1))))
        .toList();
  }

  @Test
  default void iu1KeepsTheListsThatFollowAnEmptyOne() {
    given().add(person(PARIS, List.of(), -1, ACME)).chain(1, 5);
    SnbClient client = client();
    assertThat(client.jobReferral(1, "France", 2020))
        .containsExactly(new JobReferral.Row(5, "Eve", "New", "Acme", 2002));
    assertThat(client.friendsByName(1, "Eve").get(0).friendLanguages()).containsExactly("fr");
  }

  @Test
  default void iu5TellsTheForumFromThePersonWhenBothIdsExistAsEither() {
    given()
        .chain(1, 2)
        .chain(7, 3)
        .forum(2, "Two", 9)
        .forum(3, "Three", 9)
        .add(new AddForumMembership(3, 2, at(5)));
    SnbClient client = client();
    assertThat(client.newGroups(1, at(0))).containsExactly(new NewGroups.Row("Three", 0));
    assertThat(client.newGroups(7, at(0))).isEmpty();
  }

  @Test
  default void iu6DoesNotCutTheTextToItsStatedLength() {
    given()
        .chain(1, 2)
        .add(
            new AddPost(
                10, "", at(0), "", "", "", "longer than stated", 3, 1, WALL, POLAND, List.of()));
    assertThat(client().messageContent(10).messageContent()).isEqualTo("longer than stated");
  }

  @Test
  default void iu8ShowsFromBothEndsAtOnce() {
    given().person(1).add().person(2).add();
    SnbClient client = client();
    client.addFriendship(2, 1, at(5));
    assertThat(client.personFriends(1))
        .containsExactly(new PersonFriends.Row(2, "P2", "L2", at(5)));
    assertThat(client.personFriends(2))
        .containsExactly(new PersonFriends.Row(1, "P1", "L1", at(5)));
  }

  @Test
  default void aLikeThatComesBeforeItsPostIsRefusedAndCanFollowIt() {
    given().chain(1, 2);
    SnbClient client = client();
    assertThatThrownBy(() -> client.addPostLike(2, 10, at(9)))
        .isInstanceOf(NotFoundException.class);
    client.addPost(post(10, 1, WALL, POLAND, JAZZ));
    client.addPostLike(2, 10, at(9));
    assertThat(client.recentLikers(1))
        .containsExactly(new RecentLikers.Row(2, "P2", "L2", at(9), 10, "new", 0, false));
  }

  @Test
  default void everyRepeatedUpdateIsRefusedAndChangesNothing() {
    given()
        .chain(1, 2)
        .joins(2, WALL, 1)
        .post(10, 1, 2)
        .reply(11, 2, 10, 3)
        .likes(2, 10, 4)
        .likes(1, 11, 5);
    SnbClient client = client();
    List<Object> before = observe(client);
    List<Update> repeats = new ArrayList<>(given().updates());
    assertThat(repeats.stream().map(Update::type).distinct()).hasSize(8);
    repeats.addAll(
        List.of(
            new AddFriendship(2, 1, at(77)),
            new AddPostLike(2, 10, at(77)),
            post(11, 1, WALL, POLAND, JAZZ),
            comment(10, 1, POLAND, -1, 11, JAZZ)));
    for (Update repeat : repeats) {
      assertThatThrownBy(() -> client.execute(repeat), "%s", repeat)
          .isInstanceOf(AlreadyExistsException.class);
    }
    assertThat(observe(client)).isEqualTo(before);
  }

  @Test
  default void everyDanglingUpdateIsRefusedWhole() {
    given().chain(1, 2).post(10, 1, 2).reply(11, 2, 10, 3);
    SnbClient client = client();
    List<Object> before = observe(client);
    List<Update> dangling =
        List.of(
            person(UNKNOWN, List.of(), -1, ACME),
            person(PARIS, List.of(JAZZ, UNKNOWN), -1, ACME),
            person(PARIS, List.of(), UNKNOWN, ACME),
            person(PARIS, List.of(), -1, UNKNOWN),
            new AddPostLike(UNKNOWN, 10, at(9)),
            new AddPostLike(1, 11, at(9)),
            new AddCommentLike(UNKNOWN, 11, at(9)),
            new AddCommentLike(2, 10, at(9)),
            new AddForum(50, "New", at(9), UNKNOWN, List.of()),
            new AddForum(50, "New", at(9), 1, List.of(UNKNOWN)),
            new AddForumMembership(50, 2, at(9)),
            new AddForumMembership(WALL, UNKNOWN, at(9)),
            post(20, UNKNOWN, WALL, POLAND, JAZZ),
            post(20, 1, UNKNOWN, POLAND, JAZZ),
            post(20, 1, WALL, UNKNOWN, JAZZ),
            post(20, 1, WALL, POLAND, UNKNOWN),
            comment(21, UNKNOWN, POLAND, 10, -1, JAZZ),
            comment(21, 2, UNKNOWN, 10, -1, JAZZ),
            comment(21, 2, POLAND, 11, -1, JAZZ),
            comment(21, 2, POLAND, -1, 10, JAZZ),
            comment(21, 2, POLAND, 10, -1, UNKNOWN),
            new AddFriendship(1, UNKNOWN, at(9)),
            new AddFriendship(UNKNOWN, 1, at(9)));
    for (Update update : dangling) {
      assertThatThrownBy(() -> client.execute(update), "%s", update)
          .isInstanceOf(NotFoundException.class);
    }
    assertThat(observe(client)).isEqualTo(before);
    // The ids of the refused updates are still free.
    client.addPerson(person(PARIS, List.of(), -1, ACME));
    client.addForum(50, "New", at(9), 1, List.of());
    client.addPost(post(20, 1, 50, POLAND, JAZZ));
    client.addComment(comment(21, 5, POLAND, 20, -1, JAZZ));
    assertThat(client.messageForum(21).forumId()).isEqualTo(50);
  }

  @Test
  default void aMegabyteOfTextComesBackWhole() {
    String text = "é|\"\n𠮷 ".repeat(110_000);
    given().person(1).add();
    SnbClient client = client();
    client.addPost(
        new AddPost(10, "", at(0), "", "", "", text, text.length(), 1, WALL, POLAND, List.of()));
    assertThat(client.messageContent(10).messageContent()).isEqualTo(text);
  }
}
