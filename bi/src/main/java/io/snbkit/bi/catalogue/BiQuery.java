package io.snbkit.bi.catalogue;

import static io.snbkit.bi.catalogue.FieldType.BOOL;
import static io.snbkit.bi.catalogue.FieldType.DATE;
import static io.snbkit.bi.catalogue.FieldType.DATETIME;
import static io.snbkit.bi.catalogue.FieldType.FLOAT;
import static io.snbkit.bi.catalogue.FieldType.ID;
import static io.snbkit.bi.catalogue.FieldType.INT;
import static io.snbkit.bi.catalogue.FieldType.STRING;
import static io.snbkit.bi.catalogue.FieldType.STRING_LIST;

import java.util.List;

/** The 20 reads of the BI workload. Files, stubs and reports all derive from this catalogue. */
public enum BiQuery {
  BI1(
      "Posting summary",
      List.of(new Field("datetime", DATETIME)),
      List.of(
          new Field("year", INT),
          new Field("isComment", BOOL),
          new Field("lengthCategory", INT),
          new Field("messageCount", INT),
          new Field("averageMessageLength", FLOAT),
          new Field("sumMessageLength", INT),
          new Field("percentageOfMessages", FLOAT))),
  BI2(
      "Tag evolution",
      List.of(new Field("date", DATE), new Field("tagClass", STRING)),
      List.of(
          new Field("tag.name", STRING),
          new Field("countWindow1", INT),
          new Field("countWindow2", INT),
          new Field("diff", INT))),
  BI3(
      "Popular topics in a country",
      List.of(new Field("tagClass", STRING), new Field("country", STRING)),
      List.of(
          new Field("forum.id", ID),
          new Field("forum.title", STRING),
          new Field("forum.creationDate", DATETIME),
          new Field("person.id", ID),
          new Field("messageCount", INT))),
  BI4(
      "Top message creators by country",
      List.of(new Field("date", DATE)),
      List.of(
          new Field("person.id", ID),
          new Field("person.firstName", STRING),
          new Field("person.lastName", STRING),
          new Field("person.creationDate", DATETIME),
          new Field("messageCount", INT))),
  BI5(
      "Most active posters of a given topic",
      List.of(new Field("tag", STRING)),
      List.of(
          new Field("person.id", ID),
          new Field("replyCount", INT),
          new Field("likeCount", INT),
          new Field("messageCount", INT),
          new Field("score", INT))),
  BI6(
      "Most authoritative users on a given topic",
      List.of(new Field("tag", STRING)),
      List.of(new Field("person1.id", ID), new Field("authorityScore", INT))),
  BI7(
      "Related topics",
      List.of(new Field("tag", STRING)),
      List.of(new Field("relatedTag.name", STRING), new Field("count", INT))),
  BI8(
      "Central person for a tag",
      List.of(new Field("tag", STRING), new Field("startDate", DATE), new Field("endDate", DATE)),
      List.of(new Field("person.id", ID), new Field("score", INT), new Field("friendsScore", INT))),
  BI9(
      "Top thread initiators",
      List.of(new Field("startDate", DATE), new Field("endDate", DATE)),
      List.of(
          new Field("person.id", ID),
          new Field("person.firstName", STRING),
          new Field("person.lastName", STRING),
          new Field("threadCount", INT),
          new Field("messageCount", INT))),
  BI10(
      "Experts in social circle",
      List.of(
          new Field("personId", ID),
          new Field("country", STRING),
          new Field("tagClass", STRING),
          new Field("minPathDistance", INT),
          new Field("maxPathDistance", INT)),
      List.of(
          new Field("expertCandidatePerson.id", ID),
          new Field("tag.name", STRING),
          new Field("messageCount", INT))),
  BI11(
      "Friend triangles",
      List.of(
          new Field("country", STRING), new Field("startDate", DATE), new Field("endDate", DATE)),
      List.of(new Field("count", INT))),
  BI12(
      "How many persons have a given number of messages",
      List.of(
          new Field("startDate", DATE),
          new Field("lengthThreshold", INT),
          new Field("languages", STRING_LIST)),
      List.of(new Field("messageCount", INT), new Field("personCount", INT))),
  BI13(
      "Zombies in a country",
      List.of(new Field("country", STRING), new Field("endDate", DATE)),
      List.of(
          new Field("zombie.id", ID),
          new Field("zombieLikeCount", INT),
          new Field("totalLikeCount", INT),
          new Field("zombieScore", FLOAT))),
  BI14(
      "International dialog",
      List.of(new Field("country1", STRING), new Field("country2", STRING)),
      List.of(
          new Field("person1.id", ID),
          new Field("person2.id", ID),
          new Field("city1.name", STRING),
          new Field("score", INT))),
  BI15(
      "Trusted connection paths through forums created in a given timeframe",
      List.of(
          new Field("person1Id", ID),
          new Field("person2Id", ID),
          new Field("startDate", DATE),
          new Field("endDate", DATE)),
      List.of(new Field("weight", FLOAT))),
  BI16(
      "Fake news detection",
      List.of(
          new Field("tagA", STRING),
          new Field("dateA", DATE),
          new Field("tagB", STRING),
          new Field("dateB", DATE),
          new Field("maxKnowsLimit", INT)),
      List.of(
          new Field("person.id", ID),
          new Field("messageCountA", INT),
          new Field("messageCountB", INT))),
  BI17(
      "Information propagation analysis",
      List.of(new Field("tag", STRING), new Field("delta", INT)),
      List.of(new Field("person1.id", ID), new Field("messageCount", INT))),
  BI18(
      "Friend recommendation",
      List.of(new Field("tag", STRING)),
      List.of(
          new Field("person1.id", ID),
          new Field("person2.id", ID),
          new Field("mutualFriendCount", INT))),
  BI19(
      "Interaction path between cities",
      List.of(new Field("city1Id", ID), new Field("city2Id", ID)),
      List.of(
          new Field("person1.id", ID),
          new Field("person2.id", ID),
          new Field("totalWeight", FLOAT))),
  BI20(
      "Recruitment",
      List.of(new Field("company", STRING), new Field("person2Id", ID)),
      List.of(new Field("person1.id", ID), new Field("totalWeight", INT)));

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Field> parameters;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Field> columns;

  BiQuery(String title, List<Field> parameters, List<Field> columns) {
    this.title = title;
    this.parameters = parameters;
    this.columns = columns;
  }

  public int number() {
    return Integer.parseInt(name().substring("BI".length()));
  }

  /** Returns the specification's title. */
  public String title() {
    return title;
  }

  /** Returns the parameters in the order of LDBC's files. */
  public List<Field> parameters() {
    return parameters;
  }

  /** Returns the columns of an answer, under their keys in {@code results.csv}. */
  public List<Field> columns() {
    return columns;
  }
}
