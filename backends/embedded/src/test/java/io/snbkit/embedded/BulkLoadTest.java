package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BulkLoadTest {
  @TempDir Path data;

  @BeforeEach
  void writeGraph() {
    new Scenario()
        .chain(1, 2)
        .post(10, 1, 0)
        .reply(11, 2, 10, 1)
        .reply(12, 1, 11, 2)
        .likes(2, 10, 3)
        .write(data, Layout.BASIC, true);
  }

  private void edit(String table, UnaryOperator<String> change) throws IOException {
    Path file = data.resolve("social_network/" + table + "_0_0.csv");
    Files.writeString(file, change.apply(Files.readString(file)));
  }

  private void assertRefused(String... parts) {
    assertThatThrownBy(() -> Backends.open("embedded:" + data))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void anUnknownIdNamesItsFileAndLine() throws IOException {
    edit("dynamic/person_knows_person", text -> text + "1|77|5\n");
    assertRefused("person_knows_person_0_0.csv, line 3", "no person has the id 77");
  }

  @Test
  void aRepeatedIdNamesItsFileAndLine() throws IOException {
    edit("dynamic/comment", text -> text + "10|5|||x|1\n");
    assertRefused("comment_0_0.csv, line 4", "id 10 already exists");
  }

  @Test
  void aSecondCreatorIsRefused() throws IOException {
    edit("dynamic/post_hasCreator_person", text -> text + "10|2\n");
    assertRefused("post_hasCreator_person_0_0.csv, line 3", "only one");
  }

  @Test
  void aMissingCreatorIsRefused() throws IOException {
    edit("dynamic/post_hasCreator_person", text -> text.replace("10|1\n", ""));
    assertRefused("message 10 has no hasCreator");
  }

  @Test
  void aFriendshipGivenFromBothEndsIsRefused() throws IOException {
    edit("dynamic/person_knows_person", text -> text + "2|1|5\n");
    assertRefused("two knows rows join person 1 and person 2");
  }

  @Test
  void aCircleOfRepliesIsRefused() throws IOException {
    edit("dynamic/comment_replyOf_post", text -> text.replace("11|10\n", ""));
    edit("dynamic/comment_replyOf_comment", text -> text + "11|12\n");
    assertRefused("among its own replies");
  }

  @Test
  void aCircleOfClassesIsRefused() throws IOException {
    edit("static/tagclass_isSubclassOf_tagclass", text -> text + "50|53\n");
    assertRefused("its own superclass");
  }

  @Test
  void aVeryDeepThreadLoadsWhateverTheOrderOfItsRows() throws IOException {
    int last = 100_000;
    Function<LongFunction<String>, UnaryOperator<String>> append =
        row ->
            text ->
                text
                    + LongStream.iterate(last, id -> id > 12, id -> id - 1)
                        .mapToObj(row)
                        .collect(Collectors.joining());
    edit("dynamic/comment", append.apply(id -> id + "|" + id + "|||x|1\n"));
    edit("dynamic/comment_hasCreator_person", append.apply(id -> id + "|2\n"));
    edit("dynamic/comment_isLocatedIn_place", append.apply(id -> id + "|12\n"));
    edit("dynamic/comment_replyOf_comment", append.apply(id -> id + "|" + (id - 1) + "\n"));
    assertThat(Backends.open("embedded:" + data).execute(new MessageForum(last)).forumId())
        .isEqualTo(Scenario.WALL);
  }

  @Test
  void aCityWithoutACountryIsRefused() throws IOException {
    edit("static/place_isPartOf_place", text -> text.replace("20|10\n", ""));
    assertRefused("place 20 has no isPartOf");
  }

  @Test
  void aRepeatedJobIsRefused() throws IOException {
    edit("dynamic/person_workAt_organisation", text -> text + "1|40|2001\n1|40|2001\n");
    assertRefused("person_workAt_organisation_0_0.csv, line 3", "repeats");
  }
}
