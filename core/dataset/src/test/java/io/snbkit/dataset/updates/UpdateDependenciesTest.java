package io.snbkit.dataset.updates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UpdateDependenciesTest {
  private static final Instant DATE = Instant.ofEpochMilli(77);
  private static final List<Long> TAGS = List.of(9L);

  static Stream<Arguments> updates() {
    List<AddPerson.Affiliation> at = List.of(new AddPerson.Affiliation(7, 2001));
    return Stream.of(
        arguments(
            new AddPerson(
                1, "A", "B", "male", DATE, DATE, "", "", 8, List.of(), List.of(), TAGS, at, at),
            "person 1",
            "[]",
            List.of(
                "PERSON_IS_LOCATED_IN_PLACE 1 8 0",
                "PERSON_HAS_INTEREST_TAG 1 9 0",
                "PERSON_STUDY_AT_ORGANISATION 1 7 2001",
                "PERSON_WORK_AT_ORGANISATION 1 7 2001")),
        arguments(
            new AddPostLike(1, 2, DATE),
            "",
            "[person 1, message 2]",
            List.of("PERSON_LIKES_POST 1 2 77")),
        arguments(
            new AddCommentLike(1, 2, DATE),
            "",
            "[person 1, message 2]",
            List.of("PERSON_LIKES_COMMENT 1 2 77")),
        arguments(
            new AddForum(1, "F", DATE, 2, TAGS),
            "forum 1",
            "[person 2]",
            List.of("FORUM_HAS_MODERATOR_PERSON 1 2 0", "FORUM_HAS_TAG_TAG 1 9 0")),
        arguments(
            new AddForumMembership(1, 2, DATE),
            "",
            "[person 2, forum 1]",
            List.of("FORUM_HAS_MEMBER_PERSON 1 2 77")),
        arguments(
            new AddPost(1, "", DATE, "", "", "", "x", 1, 2, 3, 8, TAGS),
            "message 1",
            "[person 2, forum 3]",
            List.of(
                "POST_HAS_CREATOR_PERSON 1 2 0",
                "FORUM_CONTAINER_OF_POST 3 1 0",
                "POST_IS_LOCATED_IN_PLACE 1 8 0",
                "POST_HAS_TAG_TAG 1 9 0")),
        arguments(
            new AddComment(1, DATE, "", "", "x", 1, 2, 8, 3, -1, TAGS),
            "message 1",
            "[person 2, message 3]",
            List.of(
                "COMMENT_HAS_CREATOR_PERSON 1 2 0",
                "COMMENT_IS_LOCATED_IN_PLACE 1 8 0",
                "COMMENT_REPLY_OF_POST 1 3 0",
                "COMMENT_HAS_TAG_TAG 1 9 0")),
        arguments(
            new AddComment(1, DATE, "", "", "x", 1, 2, 8, -1, 0, List.of()),
            "message 1",
            "[person 2, message 0]",
            List.of(
                "COMMENT_HAS_CREATOR_PERSON 1 2 0",
                "COMMENT_IS_LOCATED_IN_PLACE 1 8 0",
                "COMMENT_REPLY_OF_COMMENT 1 0 0")),
        arguments(
            new AddFriendship(2, 1, DATE),
            "",
            "[person 2, person 1]",
            List.of("PERSON_KNOWS_PERSON 2 1 77")));
  }

  @ParameterizedTest
  @MethodSource("updates")
  void eachUpdateCreatesAndNeedsWhatItsFieldsName(
      Update update, String creates, String needs, List<String> edges) {
    UpdateDependencies dependencies = UpdateDependencies.of(update);
    UpdateElements elements = UpdateElements.of(update);

    assertThat(dependencies.creates().map(VertexKey::toString).orElse("")).isEqualTo(creates);
    assertThat(dependencies.needs()).hasToString(needs);
    assertThat(Optional.ofNullable(elements.vertex()).map(Vertex::id))
        .isEqualTo(dependencies.creates().map(VertexKey::id));
    assertThat(elements.edges())
        .map(e -> "%s %s %s %s".formatted(e.relation(), e.source(), e.target(), e.value()))
        .isEqualTo(edges);
  }

  @Test
  void idsKeepAllTheir64Bits() {
    long high = (1L << 62) + 5;

    assertThat(UpdateDependencies.of(new AddFriendship(high, 5, DATE)).needs())
        .doesNotHaveDuplicates()
        .map(key -> key.lookup().orElseThrow().toString())
        .containsExactly(new PersonProfile(high).toString(), new PersonProfile(5).toString());
  }
}
