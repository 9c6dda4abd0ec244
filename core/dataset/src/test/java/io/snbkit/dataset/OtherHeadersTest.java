package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.graph.Neo4jHeaders;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OtherHeadersTest {
  @TempDir Path folder;

  private static void setHeader(EditedData data, String file, String header) throws IOException {
    data.edit(file, lines -> lines.set(0, header));
  }

  @ParameterizedTest
  @EnumSource(names = {"BASIC", "COMPOSITE_MERGE_FOREIGN"})
  void neo4jsHeadersAreReadInTheFilesAndBesideThem(Layout layout) throws IOException {
    EditedData data = new EditedData(folder, layout);
    for (Path file : data.graphFiles()) {
      String table = file.getFileName().toString().replace("_0_0.csv", "");
      List<String> columns = List.of(Files.readAllLines(file).get(0).split("\\|"));
      setHeader(data, table, String.join("|", Neo4jHeaders.header(table, columns, DateStyle.TEXT)));
    }
    data.editRows("place", row -> row.replace("|city", "|Place;City"));
    data.assertUnchanged();

    for (String table : List.of("person", "person_knows_person")) {
      data.copy(table, table + "_header.csv", lines -> lines.subList(1, lines.size()).clear());
      data.edit(table, lines -> lines.remove(0));
    }
    data.assertUnchanged();
  }

  @Test
  void typedHeadersTellTheEndsOfAnEdgeApart() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    data.editRows("comment_replyOf_comment", row -> row.replaceFirst("(.*)\\|(.*)", "$2|$1"));
    setHeader(data, "comment_replyOf_comment", ":END_ID(Comment)|:START_ID(Comment)");
    data.editRows("forum_containerOf_post", row -> row.replaceFirst("(.*)\\|(.*)", "$2|$1"));
    setHeader(data, "forum_containerOf_post", ":START_ID(Post)|:END_ID(Forum)");
    setHeader(data, "post_hasTag_tag", ":START_ID(Message)|:END_ID");
    setHeader(data, "tag", "tagId:ID|name:string|url:string");
    setHeader(data, "organisation", ":ID(Organisation)|:LABEL|name|url");
    data.assertUnchanged();
  }

  @Test
  void columnsOfAnExportAreRecognised() throws IOException {
    EditedData data = new EditedData(folder, Layout.MERGE_FOREIGN);
    for (Path file : data.graphFiles()) {
      EditedData.edit(
          file,
          lines ->
              lines.set(
                  0,
                  lines
                      .get(0)
                      .replaceAll("(?<=[a-z])\\.?([A-Z]|(?<=\\.)id)", "_$1")
                      .toLowerCase(Locale.ROOT)));
    }
    setHeader(data, "forum", "f_forumid|f_title|f_creationdate|f_moderatorid");
    setHeader(data, "person_knows_person", "person_id|person_id_1|creation_date");
    setHeader(data, "forum_hasMember_person", "src|dst|creationDate");
    data.assertUnchanged();

    setHeader(data, "forum", "id|title|creationDate|owner");
    data.assertRefused("forum_hasModerator_person_0_0.csv is missing");
    setHeader(data, "forum", "id|title|creationDate|moderator");
    data.edit("post", lines -> lines.set(0, lines.get(0).replace("creator", "who")));
    data.assertRefused("post_0_0.csv, line 1: ", "no column 'creator', and there is no file");
  }

  @Test
  void aMissingHeaderIsNamedAndNoRowIsTakenForATitle() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    data.copy("tag", "tag_1_0.csv", lines -> lines.remove(0));
    data.assertRefused("tag_1_0.csv, line 1: the header is missing", "id|name|url");
    data.edit("tag_1_0.csv", lines -> lines.add(2, "id|name|url"));
    data.assertRefused("tag_1_0.csv, line 1: the header is missing", "stands on line 3");
    String header = Files.readAllLines(data.file("person")).get(0);
    data.edit("person", lines -> lines.set(0, "Our persons"));
    data.assertRefused("person_0_0.csv, line 2: the header is missing", header);
  }

  @Test
  void aHeaderOfAnotherLayoutOrDatagenIsNamed() throws IOException {
    EditedData data = new EditedData(folder, Layout.BASIC);
    data.edit("person", lines -> lines.set(0, lines.get(0) + "|speaks:STRING[]|email:STRING[]"));
    data.assertRefused("person_0_0.csv, line 1: ", "has 10 columns, but the rows below it have 8");
    data.edit("person", lines -> lines.set(0, "deletionDate|" + lines.get(0)));
    data.assertRefused("person_0_0.csv, line 1: ", "raw layout of Spark Datagen");
  }

  @Test
  void parametersAreReadUnderAnyHeaderWhoseMeaningIsPlain() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    setHeader(data, "interactive_2_param.txt", "personId|minDate");
    setHeader(data, "interactive_1_param.txt", "personId|Name");
    setHeader(data, "interactive_5_param.txt", "person_id|min_date");
    data.edit("interactive_8_param.txt", lines -> lines.replaceAll(line -> line + ","));
    data.editRows("interactive_10_param.txt", row -> row + "|1");
    setHeader(data, "interactive_10_param.txt", "Person|HS0|HS1");
    data.editRows("interactive_13_param.txt", row -> row.replaceFirst("(.*)\\|(.*)", "$2|$1"));
    setHeader(data, "interactive_13_param.txt", "Person2|Person1");
    setHeader(data, "interactive_14_param.txt", "Person|Person");
    data.assertUnchanged();

    Path parameters = folder.resolve("substitution_parameters");
    assertThat(ParameterFiles.hasDriversOrder(parameters, OperationType.IC2)).isTrue();
    assertThat(ParameterFiles.hasDriversOrder(parameters, OperationType.IC13)).isFalse();

    data.edit("interactive_7_param.txt", lines -> lines.remove(0));
    data.assertRefused("interactive_7_param.txt, line 1: the header is missing");
    setHeader(data, "interactive_6_param.txt", "personId|firstName");
    data.assertRefused("interactive_6_param.txt, line 1: ", "no column 'tagName'");
  }

  @Test
  void theHeadersToWriteAreThoseOfLdbcsScript() {
    assertThat(
            Neo4jHeaders.header(
                "person", List.of("id", "birthday", "language", "email"), DateStyle.MILLIS))
        .containsExactly("id:ID(Person)", "birthday:LONG", "speaks:STRING[]", "email:STRING[]");
    assertThat(
            Neo4jHeaders.header("tag_hasType_tagclass", Collections.nCopies(2, ""), DateStyle.TEXT))
        .containsExactly(":START_ID(Tag)", ":END_ID(TagClass)");
    assertThat(Neo4jHeaders.label(Vertex.PlaceType.CITY)).isEqualTo("City");
  }
}
