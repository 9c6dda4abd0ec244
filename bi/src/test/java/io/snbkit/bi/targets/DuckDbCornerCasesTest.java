package io.snbkit.bi.targets;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the DuckDB pack on what Datagen's data lacks. The friendships are 1-3, 2-3, 3-4, 4-5 and
 * 5-6. Persons 1 and 2 live in city 11, person 4 in city 21, and the others in city 12.
 */
class DuckDbCornerCasesTest {
  private static final String CREATED = "2012-11-01T00:00:00.000+00:00";
  private static final long BIG_ID = (1L << 53) + 1;
  private static final LocalDate FIRST_DAY = LocalDate.of(2012, 11, 29);
  private static final int DEPTH = 50;

  private static BiDataset data;
  private static BiTarget snapshot;

  @BeforeAll
  static void load(@TempDir Path scratch) throws IOException {
    // DuckDB would take this name for a pattern.
    Path root = scratch.resolve("it's [1]");
    writeSnapshot(root);
    writeBatches(root);
    data = BiDataset.open(root);
    snapshot = loaded(BiTargets.EMBEDDED);
    snapshot.precompute();
  }

  @AfterAll
  static void close() {
    snapshot.close();
    data.close();
  }

  @Test
  void keepsTextAndLargeIdsExactly() {
    assertThat(read(Variant.BI3, "K", "Aland"))
        .containsExactly(BIG_ID + ",Group \"a|b\" c\\d,2012-11-01T00:00:00Z,6,1");
    assertThat(read(Variant.BI9, "2012-11-01", "2012-11-01")).containsExactly("3, a\\b,c ,1,5");
  }

  @Test
  void sortsNamesByCodePoint() {
    assertThat(read(Variant.BI2A, "2010-01-01", "K"))
        .containsExactly("Z,0,0,0", "a,0,0,0", "Ａ,0,0,0", "😀,0,0,0");
  }

  @Test
  void takesQuotedEmptyContentForAPhoto() {
    assertThat(read(Variant.BI1, "2012-11-02T00:00:00.000+00:00"))
        .containsExactly("2012,true,0,4,2.0,8,0.8");
  }

  @Test
  void answersForParametersThatNameNothing() {
    assertThat(read(Variant.BI1, "2000-01-01T00:00:00.000+00:00")).isEmpty();
    assertThat(read(Variant.BI5, "no'such")).isEmpty();
    assertThat(read(Variant.BI10A, "99", "Aland", "K", "0", "4")).isEmpty();
    assertThat(read(Variant.BI11, "Nowhere", "2010-01-01", "2013-01-01")).containsExactly("0");
    assertThat(read(Variant.BI12, "2010-01-01", "100", "xx")).containsExactly("0,6");
    assertThat(read(Variant.BI15A, "99", "99", "2010-01-01", "2013-01-01")).containsExactly("-1.0");
    assertThat(read(Variant.BI19A, "11", "99")).isEmpty();
    assertThat(read(Variant.BI20A, "Nobody", "1")).isEmpty();
  }

  @Test
  void findsExpertsAtAnyDistanceButNeverTheStartPerson() {
    assertThat(read(Variant.BI10A, "3", "Aland", "K", "0", "9")).isEmpty();
    assertThat(read(Variant.BI10A, "1", "Aland", "K", "1", "1")).containsExactly("3,Z,1");
    assertThat(read(Variant.BI10A, "1", "Aland", "K", "2", "9")).isEmpty();
    assertThat(read(Variant.BI10A, "6", "Aland", "K", "1", "2")).isEmpty();
    assertThat(read(Variant.BI10A, "6", "Aland", "K", "1", "3")).containsExactly("3,Z,1");
  }

  @Test
  void doesNotCountAZombiesMessageAtTheEndDate() {
    // Person 4 has one message in November, and another at the start of December.
    assertThat(read(Variant.BI13, "Bland", "2012-12-01")).containsExactly("4,0,0,0.0");
    assertThat(read(Variant.BI13, "Bland", "2012-12-02")).isEmpty();
  }

  @Test
  void returnsEveryPairThatTiesForTheCheapestPath() {
    assertThat(read(Variant.BI19A, "11", "21")).containsExactly("1,4,78.0", "2,4,78.0");
    assertThat(read(Variant.BI19A, "21", "11")).containsExactly("4,1,78.0", "4,2,78.0");
    assertThat(read(Variant.BI19A, "11", "11")).containsExactly("1,1,0.0", "2,2,0.0");
  }

  @Test
  void recruitsAnotherPersonEvenIfTheStartPersonIsAnEmployee() {
    assertThat(read(Variant.BI20A, "Acme", "1")).containsExactly("4,5");
  }

  @Test
  void appliesBatchesWithRowsThatAreOutOfOrderOrGone() {
    try (BiTarget target = loaded(BiTargets.EMBEDDED)) {
      Map<RowCount, Long> expected = new HashMap<>(target.counts());

      target.apply(data, FIRST_DAY);
      assertThat(target.counts()).as("after a day without files").isEqualTo(expected);

      target.apply(data, FIRST_DAY.plusDays(1));
      expected.putAll(
          Map.of(
              RowCount.PERSONS, 5L,
              RowCount.FORUMS, 1L,
              RowCount.HAS_MODERATOR, 0L,
              RowCount.COMMENTS, 5L + 10,
              RowCount.KNOWS, 3L));
      assertThat(target.counts()).as("after the cascades").isEqualTo(expected);

      target.apply(data, FIRST_DAY.plusDays(2));
      assertThat(target.counts()).as("after rows that refer to what is gone").isEqualTo(expected);
    }
  }

  @Test
  @Slow
  void loadsAgainBesideTheUsersTablesInAFileNamedAfterItsSchema(@TempDir Path scratch)
      throws SQLException {
    String url = "jdbc:duckdb:" + scratch.resolve("snb_bi.duckdb");
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE person AS SELECT 6 AS id");
    }

    try (BiTarget target = loaded(url)) {
      target.apply(data, FIRST_DAY.plusDays(1));
    }
    try (BiTarget target = loaded(url)) {
      assertThat(target.counts()).isEqualTo(snapshot.counts());
    }

    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT sum(id) FROM person")) {
      rows.next();
      assertThat(rows.getLong(1)).isEqualTo(6);
    }
  }

  private static BiTarget loaded(String url) {
    BiTarget target = BiTargets.open(url, Map.of(), Duration.ZERO);
    target.load(data, Progress.NONE);
    return target;
  }

  private static List<String> read(Variant variant, String... parameters) {
    Iterator<String> texts = List.of(parameters).iterator();
    return snapshot.read(Read.parse(variant, name -> texts.next())).answer().rows().stream()
        .map(row -> row.stream().map(String::valueOf).collect(joining(",")))
        .toList();
  }

  private static void writeSnapshot(Path root) throws IOException {
    Map<BiTable, List<String>> tables = new HashMap<>();
    tables.put(
        BiTable.PLACE,
        List.of(
            "1|Aland|u|Country|",
            "2|Bland|u|Country|",
            "11|A1|u|City|1",
            "12|A2|u|City|1",
            "21|B1|u|City|2"));
    tables.put(BiTable.ORGANISATION, List.of("1|Company|Acme|u|1", "2|University|Uni|u|11"));
    tables.put(BiTable.TAG_CLASS, List.of("1|K|u|"));
    tables.put(BiTable.TAG, List.of("1|😀|u|1", "2|Ａ|u|1", "3|a|u|1", "4|Z|u|1"));
    tables.put(
        BiTable.PERSON,
        List.of(
            person(1, 11),
            person(2, 11),
            person(3, 12),
            person(4, 21),
            person(5, 12),
            person(6, 12)));
    tables.put(
        BiTable.FORUM,
        List.of(BIG_ID + "|\"Group \\\"a|b\\\" c\\\\d\"|6", "2|Wall of 6|6", "3|Album 0 of 6|6"));
    tables.put(BiTable.POST, List.of(photo(100, 3, BIG_ID)));
    tables.put(BiTable.POST_HAS_TAG_TAG, List.of("100|4"));
    tables.put(
        BiTable.COMMENT,
        List.of(
            comment(101, 1, "100|"),
            comment(102, 2, "100|"),
            comment(103, 4, "100|"),
            comment(104, 5, "|103"),
            "2012-12-01T00:00:00.000+00:00|" + comment(105, 4, "|103")));
    tables.put(BiTable.PERSON_KNOWS_PERSON, List.of("1|3", "2|3", "3|4", "4|5", "5|6"));
    tables.put(BiTable.PERSON_STUDY_AT_UNIVERSITY, List.of("1|2|2000", "3|2|2001", "4|2|2003"));
    tables.put(BiTable.PERSON_WORK_AT_COMPANY, List.of("1|1|2005", "4|1|2005"));
    for (BiTable table : BiTable.values()) {
      if (table.isIn(BiLayout.MERGED)) {
        String kind = table.isStatic() ? "static/" : "dynamic/";
        write(
            root.resolve("initial_snapshot/" + kind + table.folder()),
            table.columns(),
            tables.getOrDefault(table, List.of()));
      }
    }
  }

  private static void writeBatches(Path root) throws IOException {
    // A deep thread is listed from its end, and cut below its tenth comment on the same day.
    List<String> thread =
        IntStream.rangeClosed(1, DEPTH)
            .map(step -> DEPTH - step)
            .mapToObj(level -> comment(200 + level, 1, level == 0 ? "100|" : "|" + (199 + level)))
            .toList();
    inserts(root, 1, BiTable.COMMENT, thread);
    inserts(root, 1, BiTable.POST, List.of(photo(300, 1, 2)));
    inserts(root, 1, BiTable.PERSON_LIKES_COMMENT, List.of("2|249", "6|200"));
    deletes(root, 1, BiTable.COMMENT, List.of("210", "230"));
    deletes(root, 1, BiTable.PERSON, List.of("6"));
    deletes(root, 1, BiTable.PERSON_KNOWS_PERSON, List.of("3|2"));

    inserts(root, 2, BiTable.POST, List.of(photo(301, 1, 2), photo(302, 6, BIG_ID)));
    inserts(
        root,
        2,
        BiTable.COMMENT,
        List.of(comment(303, 1, "|210"), comment(304, 6, "100|"), comment(305, 1, "|304")));
    inserts(root, 2, BiTable.COMMENT_HAS_TAG_TAG, List.of("303|1"));
    inserts(root, 2, BiTable.PERSON_KNOWS_PERSON, List.of("1|6"));
    inserts(root, 2, BiTable.PERSON_LIKES_POST, List.of("1|300", "6|100"));
    inserts(root, 2, BiTable.FORUM_HAS_MEMBER_PERSON, List.of("2|1", BIG_ID + "|6"));
    deletes(root, 2, BiTable.PERSON, List.of("6"));
    deletes(root, 2, BiTable.POST, List.of("300"));
    deletes(root, 2, BiTable.PERSON_KNOWS_PERSON, List.of("2|3"));
  }

  private static String person(long id, long city) {
    return id + "| a\\b|c |male|1980-01-01|ip|browser|" + city + "|en|mail";
  }

  private static String photo(long id, long creator, long forum) {
    return id + "|a.jpg|ip|browser||\"\"|0|" + creator + "|" + forum + "|1";
  }

  private static String comment(long id, long creator, String parents) {
    return id + "|ip|browser|ok|2|" + creator + "|1|" + parents;
  }

  private static void inserts(Path root, int day, BiTable table, List<String> rows)
      throws IOException {
    write(batch(root.resolve("inserts"), day, table), table.columns(), rows);
  }

  private static void deletes(Path root, int day, BiTable table, List<String> rows)
      throws IOException {
    write(batch(root.resolve("deletes"), day, table), table.deleteColumns(), rows);
  }

  private static Path batch(Path parent, int day, BiTable table) {
    return parent.resolve("dynamic/" + table.folder() + "/batch_id=" + FIRST_DAY.plusDays(day));
  }

  /** Gives each dynamic row a date, unless it starts with one. */
  private static void write(Path folder, List<Field> columns, List<String> rows)
      throws IOException {
    boolean dated = columns.get(0).name().endsWith("Date");
    Stream<String> lines =
        Stream.concat(
            Stream.of(columns.stream().map(Field::name).collect(joining("|"))),
            rows.stream()
                .map(row -> dated && !row.startsWith("2012-") ? CREATED + "|" + row : row));
    Files.writeString(
        Files.createDirectories(folder).resolve("part-0.csv"),
        lines.collect(joining("\n", "", "\n")));
  }
}
