package io.snbkit.cli;

import static io.snbkit.cli.FileForm.Needs.HEADER;
import static io.snbkit.cli.FileForm.Needs.ROWS;
import static io.snbkit.cli.FileForm.Needs.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.AcidSuite;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.files.CompressedFiles;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kind of file that snbkit reads, in every form that applies to it. */
class FileFormsTest {
  private enum Kind {
    GRAPH(HEADER, ".*_0_0.csv", FileFormsTest::graph),
    STREAMS(ROWS, "updateStream_.*", FileFormsTest::updates),
    STREAM_PROPERTIES(TEXT, "updateStream.properties", FileFormsTest::pace),
    PARAMETERS(HEADER, ".*_param.txt", folder -> mix(folder).parameters()),
    VALIDATION(ROWS, "v.csv", FileFormsTest::answers),
    PROPERTIES(TEXT, "run.properties", folder -> properties(folder).asMap()),
    HISTORIES(TEXT, "history-version-.*", FileFormsTest::histories),
    LOG(HEADER, ".*_log.csv", FileFormsTest::report),
    OTHER_RESULTS(TEXT, "X-conf.*|.*json|system.properties", FileFormsTest::report);

    final FileForm.Needs has;
    final String names;
    final Function<Path, Object> read;

    Kind(FileForm.Needs has, String names, Function<Path, Object> read) {
      this.has = has;
      this.names = names;
      this.read = read;
    }
  }

  private static final List<String> HISTORY_FILES =
      List.of("history-version-2.jsonl", "history-version-2.edn", "history-version-2.json");

  @TempDir static Path clean;
  @TempDir Path folder;
  private static final Map<Kind, Object> EXPECTED = new EnumMap<>(Kind.class);

  @BeforeAll
  static void writeCleanFiles() throws IOException {
    new Generator(12, 5, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.MILLIS)
        .write(clean, Progress.NONE);
    Run.of("record", "--data", clean, "--out", clean.resolve("v.csv"), "--count", 80).expect(0);
    Files.copy(
        TestPaths.inCheckout("properties/workload.properties"), clean.resolve("run.properties"));
    for (String name : HISTORY_FILES) {
      Files.copy(TestPaths.inCheckout("acid/src/test/resources/" + name), clean.resolve(name));
    }
    Path results = ResultFolder.punctual(clean.resolve("results/run 1"));
    Path log = results.resolve("X-results_log.csv");
    Files.write(log, Files.readAllLines(log).subList(0, 60));
    Files.copy(log, results.resolve("X-WARMUP--results_log.csv"));
    Files.writeString(results.resolve("system.properties"), "name=Zoë's\nprice.total=100\n");
    Files.writeString(
        results.resolve("answers.json"),
        "{\n\"check\": \"validate\",\n\"verdict\": \"pass\",\n\"checked\": 4711\n}\n");
    for (Kind kind : Kind.values()) {
      EXPECTED.put(kind, kind.read.apply(clean));
    }
    assertThat(report(clean)).contains("Zoë", "4,711");
  }

  private static Object graph(Path folder) {
    return GraphElements.of(sink -> Dataset.open(folder).read(sink, Progress.NONE));
  }

  private static Mix mix(Path folder) {
    Dataset dataset = Dataset.open(folder);
    return DriverRun.checkedMix(
        new RunData(
                DriverProperties.NONE,
                DriverProperties.NONE,
                Optional.of(dataset),
                Optional.empty(),
                Path.of(""))
            .keys());
  }

  /** As a data set gives them, and as the driver's keys do. */
  private static Object updates(Path folder) {
    try (Stream<ScheduledUpdate> updates =
        Stream.concat(
            Dataset.open(folder).updates(), UpdateStreams.merged(mix(folder).streams()))) {
      return updates.toList();
    }
  }

  private static Object pace(Path folder) {
    Path network = Dataset.open(folder).folder();
    return List.of(
        Mix.interleaveIn(network).orElseThrow(), Mix.updateCountIn(network).orElseThrow());
  }

  private static Path named(Path folder, String name) {
    return CompressedFiles.find(folder.resolve(name)).orElseThrow();
  }

  private static Object answers(Path folder) {
    List<Object> lines = new ArrayList<>();
    ValidationFormat.read(
        named(folder, "v.csv"), line -> lines.add(List.of(line.operation(), line.expected())));
    return lines;
  }

  private static Object histories(Path folder) {
    return HISTORY_FILES.stream()
        .map(name -> AcidSuite.DEFAULT.checkHistory(named(folder, name)).tests())
        .toList();
  }

  private static DriverProperties properties(Path folder) {
    return DriverProperties.read(List.of(named(folder, "run.properties")));
  }

  private static String report(Path folder) {
    Path page = folder.resolve("report.md");
    Run run = Run.of("report", folder.resolve("results"), "--out", page);
    assertThat(run.err()).isEmpty();
    try {
      // The page names the files that it was made from.
      return Files.readString(page).replaceAll("(?i)answers\\.json(\\.gz|\\.zst)?", "");
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  /** Copies all the files, and returns those of this kind. */
  private List<Path> copy(Kind kind) throws IOException {
    List<Path> copies = new ArrayList<>();
    try (Stream<Path> files = Files.walk(clean)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(clean.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
        if (file.getFileName().toString().matches(kind.names)) {
          copies.add(copy);
        }
      }
    }
    return copies;
  }

  private void saveAgain(Kind kind, FileForm form) throws IOException {
    boolean changed = false;
    for (Path file : copy(kind)) {
      changed |= form.saveAgain(file);
    }
    assertThat(changed).as("the form differs from the clean one").isTrue();
  }

  static Stream<Arguments> kindsAndForms() {
    return Stream.of(Kind.values())
        .flatMap(
            kind ->
                Stream.of(FileForm.values())
                    .filter(form -> form.needs.compareTo(kind.has) <= 0)
                    .map(form -> Arguments.of(kind, form)));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("kindsAndForms")
  void theResultIsTheSame(Kind kind, FileForm form) throws IOException {
    saveAgain(kind, form);
    assertThat(kind.read.apply(folder)).isEqualTo(EXPECTED.get(kind));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource({
    "GRAPH, post_0_0.csv, 1.09951E+13, 2, a spreadsheet has rounded it",
    "STREAMS, person.csv, 1.35486E+12, 1, a spreadsheet has rounded it",
    "PARAMETERS, _7_param.txt, 1.09951E+13, 2, a spreadsheet has rounded it",
    "VALIDATION, v.csv, 1.09951E+13, 1, a spreadsheet has rounded it",
    "LOG, X-results_log.csv, 1.7E+12, 2, a spreadsheet has rounded it",
    "STREAMS, person.csv, 07/12/2012, 1, the year first",
    "LOG, X-results_log.csv, 1700000000, 2, may be seconds"
  })
  void whatHasLostInformationIsNamed(Kind kind, String name, String lossy, int line, String cause)
      throws IOException {
    for (Path file : copy(kind)) {
      if (file.toString().endsWith(name)) {
        Files.writeString(file, Files.readString(file).replaceFirst("(?<![\\w.])[0-9]+", lossy));
      }
    }
    assertThatThrownBy(() -> kind.read.apply(folder))
        .hasMessageContainingAll(name + ", line " + line + ": ", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "operation_count=1E+06, operation_count in, in digits alone",
    "name=Zoë, name in, reads its files as Latin-1",
    "Thread_Count=8, Thread_Count in, write thread_count"
  })
  void aPropertyThatWouldBeMisreadIsNamed(String line, String key, String cause)
      throws IOException {
    Path file = Files.writeString(folder.resolve("a.properties"), line);
    assertThat(
            Run.of("plan", "-P", file, "--data", clean, "--tcr", 1, "--out", folder.resolve("b"))
                .expect(2)
                .err())
        .contains(key + " " + file, cause);
  }

  private Run onTheFiles(String command, Kind kind) {
    return Run.of(
        command,
        "-P",
        named(folder, "run.properties"),
        "-p",
        DriverKeys.MODE,
        kind == Kind.VALIDATION ? DriverKeys.VALIDATION : DriverKeys.STATISTICS,
        "-p",
        DriverKeys.VALIDATION_FILE,
        folder.resolve("v.csv"),
        "-p",
        DriverKeys.PARAMETERS_DIR,
        folder.resolve("substitution_parameters"),
        "-p",
        DriverKeys.UPDATES_DIR,
        folder.resolve("social_network"));
  }

  /** Those that pass were tried on the driver. */
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource({
    "STREAMS, CRLF, every file is there",
    "STREAMS, BESIDE_ITS_GZIP, every file is there",
    "STREAMS, GZIP, person.csv.gz is compressed",
    "STREAMS, NAME_IN_CAPITALS, in lower case",
    "STREAMS, BYTE_ORDER_MARK, 'person.csv, line 1: the driver reads only'",
    "STREAMS, TEXT_QUOTED, 'person.csv, line 1: the driver reads only'",
    "PARAMETERS, CRLF, every file is there",
    "PARAMETERS, ZSTD, 1_param.txt.zst is compressed",
    "PARAMETERS, NAME_IN_CAPITALS, rename it to interactive_1_param.txt",
    "PARAMETERS, EMPTY_CELLS, '1_param.txt, line 2: the driver reads only'",
    "PARAMETERS, DATES_WITH_Z, '2_param.txt, line 2: the driver reads only'",
    "VALIDATION, CRLF, every file is there",
    "VALIDATION, GZIP, v.csv.gz is compressed",
    "VALIDATION, BYTE_ORDER_MARK, 'v.csv, line 1: the driver needs'",
    "VALIDATION, BLANK_LINES, 'v.csv, line 1: the driver needs'",
    "VALIDATION, SEMICOLONS, 'v.csv, line 1: the driver needs'",
    "PROPERTIES, GZIP, remove its compression"
  })
  void doctorNamesWhatOnlySnbkitCanRead(Kind kind, FileForm form, String note) throws IOException {
    saveAgain(kind, form);
    assertThat(onTheFiles("doctor", kind).out()).contains(note);
  }

  @Test
  void theDriverIsNotStartedOnStreamsThatItWouldOverlook() throws IOException {
    saveAgain(Kind.STREAMS, FileForm.ZSTD);
    assertThat(onTheFiles("driver", Kind.STREAMS).err()).contains("person.csv.zst is compressed");
  }
}
