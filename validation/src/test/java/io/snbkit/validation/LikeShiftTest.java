package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.driver.formats.validation.ValidationFileWriter;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.testkit.EditedData;
import io.snbkit.validation.report.MismatchPrinter;
import io.snbkit.validation.report.ValidationReport;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two generations of one graph, with a like that only the older one has before its cut-off. */
class LikeShiftTest {
  @TempDir static Path folder;
  private static EditedData older;
  private static EditedData newer;

  private final StringWriter printed = new StringWriter();

  @BeforeAll
  static void generate() {
    newer = EditedData.generate(folder.resolve("newer"), 40, 3);
    older = EditedData.generate(folder.resolve("older"), 40, 3).shiftLikes(-10_000);
    long cut;
    try (Stream<ScheduledUpdate> rows = Dataset.open(newer.folder()).updates()) {
      cut = rows.findFirst().orElseThrow().dueTime().toEpochMilli();
    }
    List<String> likes = newer.lines(EditedData.POST_LIKES);
    String post = likes.get(1).split("\\|")[1];
    String streams = String.join("\n", newer.lines(EditedData.STREAM));
    String like =
        persons()
            .map(person -> person + "|" + post + "|")
            .filter(ends -> likes.stream().noneMatch(line -> line.startsWith(ends)))
            .filter(ends -> !streams.contains(ends))
            .findFirst()
            .orElseThrow();
    newer.edit(EditedData.STREAM, lines -> lines.add(0, (cut - 1) + "|0|2|" + like + (cut - 1)));
    older.edit(EditedData.POST_LIKES, lines -> lines.add(like + (cut - 10_001)));
    record(older);
    record(newer);
  }

  private static Stream<Long> persons() {
    return newer.lines("dynamic/person_0_0.csv").stream()
        .skip(1)
        .map(line -> Long.valueOf(line.substring(0, line.indexOf('|'))));
  }

  /** Asks for everyone's likers before and after the updates, and with a limit that cuts rows. */
  private static void record(EditedData data) {
    List<Operation<?>> reads = new ArrayList<>();
    persons().forEach(id -> reads.addAll(List.of(new PersonProfile(id), new RecentLikers(id))));
    persons().forEach(id -> reads.add(new RecentLikers(id, 2)));
    List<Operation<?>> all = new ArrayList<>(reads);
    try (Stream<ScheduledUpdate> rows = Dataset.open(data.folder()).updates()) {
      rows.limit(150).forEach(row -> all.add(row.update()));
    }
    all.addAll(reads);
    ValidationFileWriter.write(all, engine(data), data.folder().resolve("v.csv"));
  }

  private static Backend engine(EditedData data) {
    return Backends.open(data.url());
  }

  private ValidationResult validate(EditedData answers, Backend backend) {
    PrintWriter out = new PrintWriter(printed);
    MismatchPrinter printer = new MismatchPrinter(out::println, notice -> {}, false);
    ValidationResult result =
        Validator.of(answers.folder().resolve("v.csv"))
            .options(RunOptions.DEFAULT.listener(printer))
            .run(backend, Progress.NONE);
    new ValidationReport(result).print(out, printer);
    return result;
  }

  private static void assertAllExplained(ValidationResult result, String direction) {
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.doubts()).isEmpty();
    assertThat(result.mismatches()).isNotEmpty();
    assertThat(result.unexplainedMismatches()).isEmpty();
    assertThat(result.dataCauses())
        .singleElement()
        .extracting(DataCause::explanation)
        .asString()
        .contains("exactly 10 s " + direction, "91fa8d2");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void bothDirectionsAreNamedOnceInPlaceOfTheLines(boolean backendIsOlder) {
    ValidationResult result =
        backendIsOlder ? validate(newer, engine(older)) : validate(older, engine(newer));
    assertAllExplained(result, backendIsOlder ? "earlier" : "later");
    assertThat(result.mismatches())
        .as("the like at the cut-off shows")
        .anyMatch(one -> one.difference().field().equals("personId"));
    assertThat(printed.toString())
        .startsWith("The likes of the backend")
        .containsOnlyOnce("91fa8d2")
        .doesNotContain("line ");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aComparisonNamesThemToo(boolean targetIsOlder) {
    Comparer comparer = Comparer.of(Dataset.open(newer.folder())).count(200);
    assertAllExplained(
        targetIsOlder
            ? comparer.run(engine(older), engine(newer), Progress.NONE)
            : comparer.run(engine(newer), engine(older), Progress.NONE),
        targetIsOlder ? "earlier" : "later");
  }

  @ParameterizedTest
  @CsvSource({"IC7, personLastName", "IS1, lastName"})
  void aMistakeBesideTheShiftIsStillShownAfterIt(OperationType type, String field) {
    Backend wrong =
        SampleRun.changing(engine(older), type, row -> SampleRun.with(row, field, name -> "X"));
    assertThat(validate(newer, wrong).unexplainedMismatches())
        .isNotEmpty()
        .allMatch(one -> one.operation().type() == type);
    assertThat(printed.toString())
        .startsWith("The likes of the backend")
        .contains("field " + field)
        .doesNotContain("field likeCreationDate");
  }

  private static Backend shifting(Backend sound, OperationType type, long seconds) {
    return SampleRun.changing(
        sound,
        type,
        row -> SampleRun.with(row, ".*Date", at -> ((Instant) at).plusSeconds(seconds)));
  }

  @ParameterizedTest
  @ValueSource(longs = {10, 3600})
  void aBackendThatShiftsNewLikesTooIsNotExcused(long seconds) {
    assertThat(validate(newer, shifting(engine(newer), OperationType.IC7, seconds)).dataCauses())
        .isEmpty();
    assertThat(printed.toString())
        .startsWith("line ")
        .contains("more; --json FILE lists them all")
        .containsPattern("lines of IC7 with a date that is exactly (10 s|1 h 0 min 0 s) later");
  }

  @Test
  void norIsOneWhoseOtherDatesAreShiftedAlike() {
    assertThat(validate(older, shifting(engine(newer), OperationType.IS1, 10)).dataCauses())
        .isEmpty();
  }
}
