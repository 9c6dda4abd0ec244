package io.snbkit.audit.reference;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordField.ValueKind;
import io.snbkit.sdk.spi.RecordSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.MonthDay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures the values that the edge-case set shows in each field of the catalogue. A parameter is
 * called {@code IC1(firstName}, and a result {@code IC1:friendId}.
 */
class EdgeCaseValuesTest {
  private static final long SEED = 7;
  private static final String STATIC_NAME =
      ".*([tT]ag(Class)?Names?|[cC]ountry.?Name|CityName|organizationName|placeName)";

  @TempDir static Path data;

  private static final Map<String, RecordField> FIELDS = new TreeMap<>();
  private static final Values LOADED = new Values();
  private static final Values UPDATED = new Values();

  @BeforeAll
  static void playTheSet() {
    for (OperationType type : OperationType.values()) {
      list(type + "(", OperationSchema.of(type).parameters());
      list(type + ":", OperationSchema.of(type).row());
    }
    List<EdgeCaseGraph.Case> cases =
        EdgeCaseGraph.write(data, Layout.COMPOSITE, DateStyle.TEXT, SEED);
    Values values = LOADED;
    try (Backend engine = EmbeddedBackend.load(Dataset.open(data), Semantics.SPEC, Progress.NONE)) {
      for (Operation<?> operation : EdgeCaseGraph.operations(cases)) {
        values = operation instanceof Update ? UPDATED : values;
        values.add(operation, OperationSchema.rows(engine.execute(operation)));
      }
    }
  }

  @Test
  void everyTextReachesTheLengthOfItsTypeAndNoMore() {
    for (String field : fields(ValueKind.TEXT, ".*")) {
      for (Values values : phases(field)) {
        assertThat(values.of(field).stream().mapToInt(text -> ((String) text).length()).max())
            .as(field)
            .hasValue(longestAllowed(field));
      }
    }
  }

  @Test
  void noFieldOfTheStaticFilesIsLongerThanALongString() throws IOException {
    try (Stream<Path> files = Files.list(data.resolve("social_network/static"))) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(Files.readString(file)).doesNotContainPattern("[|][^|\n]{257}"));
    }
  }

  @Test
  void everyTextHasEachKindOfLetterAndSign() {
    for (String kind :
        List.of(
            "\\p{IsCyrillic}",
            "[\\x{10000}-\\x{10FFFF}]",
            "e\\p{M}",
            "é",
            "\\p{Lu}\\p{Ll}",
            "'",
            "^ ",
            "\\S  \\S",
            " $",
            "<b>&amp",
            "%_",
            "^null$",
            "^007$")) {
      assertSeen(fields(ValueKind.TEXT, ".*"), kind, finds(kind));
    }
  }

  @Test
  void everyTextThatAnUpdateCanWriteHasQuotesAndBackslashes() {
    for (String field : fields(ValueKind.TEXT, "(?!" + STATIC_NAME + "$).*")) {
      assertThat(UPDATED.of(field)).as(field).anyMatch(finds("\".*\\\\$"));
    }
  }

  @Test
  void everyIdHasAValueThatNoDoubleHolds() {
    assertSeen(
        fields(ValueKind.LONG, "(?i)(?!.*(count|organizationId)$).*"),
        "an id beyond 2^53",
        id -> (long) (double) (long) id != (long) id);
  }

  @Test
  void onlyUpdatesHaveIdsThatNeo4jsImporterRefuses() {
    for (String field : fields(ValueKind.LONG, ".*")) {
      assertThat(LOADED.of(field)).as(field).allMatch(id -> (long) id < 1L << 56);
    }
    for (String field : List.of("IU1(personId", "IU4(forumId", "IU6(postId", "IU7(commentId")) {
      assertThat(UPDATED.of(field)).as(field).anyMatch(id -> (long) id > 1L << 62);
    }
  }

  @Test
  void theStreamsHoldNothingThatTheLdbcDriverCannotRead() throws IOException {
    for (String field : fields(ValueKind.LONG, "IU1.*organizationId")) {
      assertThat(UPDATED.of(field)).allMatch(id -> (long) id <= Integer.MAX_VALUE);
    }
    try (Stream<Path> files = Files.walk(data)) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("|\""));
    }
  }

  @Test
  void everyCountPasses1024AndEveryListPasses256() {
    List<String> counts =
        FIELDS.keySet().stream()
            .filter(name -> name.matches("(?i).*(count|score|weight)"))
            .toList();
    assertSeen(counts, "a large count", count -> ((Number) count).doubleValue() > 1024);
    assertSeen(List.of("IS3 rows", "IS7 rows"), "a large answer", rows -> (int) rows > 1024);
    assertThat(LOADED.of("IC14 rows")).anyMatch(rows -> (int) rows > 1024);
    assertSeen(List.of("IC13:shortestPathLength"), "a long path", hops -> (int) hops > 256);
    assertThat(LOADED.of("IC14:personIdsInPath size")).anyMatch(size -> (int) size > 17);
    assertSeen(
        FIELDS.keySet().stream()
            .filter(name -> FIELDS.get(name).isList() && !name.startsWith("IC14"))
            .map(name -> name + " size")
            .toList(),
        "a long list",
        size -> (int) size > 256);
  }

  @Test
  void everyDateHasTheDaysAndTimesThatGoWrong() {
    // A forum's date shows in no read.
    for (MonthDay day : List.of(MonthDay.of(2, 29), MonthDay.of(12, 31))) {
      assertSeen(
          fields(ValueKind.DATE, "(?!IU4|IC\\d+\\().*"),
          day.toString(),
          date -> MonthDay.from(((Instant) date).atZone(UTC)).equals(day));
    }
    List<String> birthdays = fields(ValueKind.DATE, "(?i).*birthday");
    assertSeen(birthdays, "a date before 1970", date -> ((Instant) date).toEpochMilli() < 0);
    for (int millis : new int[] {0, 999}) {
      assertSeen(
          fields(ValueKind.DATE, "(?i)(?!IU4|IC\\d+\\(|.*birthday).*"),
          millis + " ms",
          date -> ((Instant) date).toEpochMilli() % 1000 == millis);
    }
    assertSeen(
        fields(ValueKind.DATE, "IC\\d+\\(.*"),
        "a time of day",
        date -> ((Instant) date).atZone(UTC).getHour() > 0);
  }

  @Test
  void theStreamsHaveNoLongPauseThoughTheirDatesSpanDecades() {
    try (Stream<ScheduledUpdate> streams = Dataset.open(data).updates()) {
      List<ScheduledUpdate> rows = streams.toList();
      ScheduledUpdate last = rows.get(rows.size() - 1);

      assertThat(last.update().creationDate()).isAfter("2038-12-31T00:00:00Z");
      assertThat(Duration.between(rows.get(0).dueTime(), last.dueTime()))
          .isLessThan(Duration.ofDays(7));
      assertThat(rows)
          .allMatch(row -> row.dependencyTime().isBefore(row.dueTime().minusSeconds(10)));
    }
  }

  /** The reads call the names of cities and organisations Strings, and the schema Long Strings. */
  private static int longestAllowed(String field) {
    if (field.matches("(?i).*content")) {
      return 2000;
    }
    boolean country = field.matches(".*country.?Name");
    return !country && field.matches(STATIC_NAME + "|.*(Title|[eE]mails)") ? 256 : 80;
  }

  private static Predicate<Object> finds(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.DOTALL);
    return text -> pattern.matcher((String) text).find();
  }

  private static void assertSeen(List<String> fields, String kind, Predicate<Object> test) {
    assertThat(fields)
        .isNotEmpty()
        .filteredOn(
            field -> phases(field).stream().anyMatch(one -> one.of(field).stream().noneMatch(test)))
        .as("the fields without %s before or after the updates begin", kind)
        .isEmpty();
  }

  private static List<Values> phases(String field) {
    return field.startsWith("IU") ? List.of(UPDATED) : List.of(LOADED, UPDATED);
  }

  private static List<String> fields(ValueKind kind, String regex) {
    return FIELDS.keySet().stream()
        .filter(name -> FIELDS.get(name).kind() == kind && name.matches(regex))
        .toList();
  }

  private static void list(String prefix, RecordSchema schema) {
    for (RecordField field : schema.fields()) {
      FIELDS.put(prefix + field.name(), field);
      if (field.kind() == ValueKind.RECORD) {
        list(prefix + field.name() + ".", field.schema());
      }
    }
  }

  /** The values of each field, and the sizes of the lists and answers. */
  private static final class Values {
    private final Map<String, List<Object>> seen = new HashMap<>();

    List<Object> of(String field) {
      return seen.computeIfAbsent(field, name -> new ArrayList<>());
    }

    /** A parameter counts only if it found something, since a wrong one finds nothing either. */
    void add(Operation<?> operation, List<?> rows) {
      of(operation.type() + " rows").add(rows.size());
      if (!rows.isEmpty()) {
        addFields(operation.type() + "(", operation);
      }
      rows.forEach(row -> addFields(operation.type() + ":", row));
    }

    private void addFields(String prefix, Object owner) {
      for (RecordField field : RecordSchema.of(owner.getClass()).fields()) {
        String name = prefix + field.name();
        List<?> values = OperationSchema.rows(field.get(owner));
        of(name + " size").add(values.size());
        of(name).addAll(values);
        if (field.kind() == ValueKind.RECORD) {
          values.forEach(value -> addFields(name + ".", value));
        }
      }
    }
  }
}
