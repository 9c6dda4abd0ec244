package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that end without a line break: cut short, or saved so. */
class CutFilesTest {
  @TempDir Path folder;

  private void generate(Layout layout, DateStyle dates) {
    new Generator(10, 5, layout, dates).write(folder, Progress.NONE);
  }

  private Object read(Path file) {
    Dataset dataset = Dataset.open(folder);
    String name = file.getFileName().toString();
    if (name.startsWith("updateStream")) {
      try (Stream<ScheduledUpdate> updates = dataset.updates()) {
        return updates.toList();
      }
    }
    return name.startsWith("interactive")
        ? dataset.parameters(OperationType.parse("IC" + name.replaceAll("[^0-9]", "")))
        : GraphElements.of(sink -> dataset.read(sink, Progress.NONE));
  }

  private List<Path> files(String names) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.getFileName().toString().matches(names)).sorted().toList();
    }
  }

  /** With bars the file takes the parallel path, and with tabs the general one. */
  @ParameterizedTest
  @CsvSource({"BASIC, TEXT, |", "COMPOSITE_MERGE_FOREIGN, MILLIS, |", "COMPOSITE, MILLIS, '\t'"})
  void aCutInsideTheLastValueOfAnyFileIsRefused(Layout layout, DateStyle dates, String separator)
      throws IOException {
    generate(layout, dates);
    int cuts = 0;
    for (Path file : files(".*\\.(csv|txt)")) {
      String whole = Files.readString(file).replace("|", separator);
      int lastValue = whole.lastIndexOf(separator) + 1;
      if (whole.lines().count() > 1 && lastValue > 0 && lastValue < whole.length() - 1) {
        for (int end :
            List.of(lastValue, (lastValue + whole.length() - 1) / 2, whole.length() - 2)) {
          Files.writeString(file, whole.substring(0, end));
          assertThatThrownBy(() -> read(file))
              .hasMessageContainingAll(
                  file + ", line " + whole.lines().count(), "may be cut short", "add a line break");
          cuts++;
        }
      }
      Files.writeString(file, whole);
    }
    assertThat(cuts).isGreaterThan(75);
  }

  @ParameterizedTest
  @EnumSource(DateStyle.class)
  void aLastValueThatMustBeWholeNeedsNoLineBreak(DateStyle dates) throws IOException {
    generate(Layout.BASIC, dates);
    List<Path> files =
        files(
            "(place|forum|post|comment|person(_(knows|likes|studyAt|workAt)_[a-z]+)?|forum_hasMember_person)_0_0.csv"
                + "|interactive_(2|5|9|11)_param.txt");
    assertThat(files).hasSize(15);
    for (Path file : files) {
      Object expected = read(file);
      Files.writeString(file, Files.readString(file).stripTrailing());
      assertThat(read(file)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1|Ann|", "\"1\"|\"Ann\"", "1|Ann\r"})
  void aSeparatorAQuoteOrAReturnClosesTheLastValue(String row) throws IOException {
    Path file = folder.resolve("interactive_1_param.txt");
    Files.writeString(file, "\"personId\"|\"firstName\"\n" + row);

    assertThat(ParameterFiles.read(folder, OperationType.IC1))
        .containsExactly(new FriendsByName(1, "Ann"));
  }

  @Test
  void filesThatAllLackTheLineBreakWereSavedSoButAYearCanStillBeCut() throws IOException {
    generate(Layout.COMPOSITE, DateStyle.TEXT);
    Path jobs = folder.resolve("social_network/dynamic/person_workAt_organisation_0_0.csv");
    Object expected = read(jobs);
    for (Path file : files(".*\\.csv")) {
      Files.writeString(file, Files.readString(file).stripTrailing());
    }
    assertThat(read(jobs)).isEqualTo(expected);

    Files.writeString(jobs, Files.readString(jobs).replaceFirst("[0-9]{2}$", ""));
    assertThatThrownBy(() -> read(jobs)).hasMessageContaining("may be cut short");
  }

  @Test
  void twoCutStreamsDoNotExcuseACutYear() throws IOException {
    generate(Layout.COMPOSITE, DateStyle.TEXT);
    Path persons = folder.resolve("social_network/updateStream_0_0_person.csv");
    Path forums = persons.resolveSibling("updateStream_0_0_forum.csv");
    Files.writeString(forums, Files.readString(forums).stripTrailing());
    String row = Files.readAllLines(persons).get(0);
    Files.writeString(persons, row.substring(0, row.lastIndexOf('|')) + "|7,2008;8,2008");
    read(persons);
    Files.writeString(persons, row.substring(0, row.lastIndexOf('|')) + "|7,2008;8,20");
    assertThatThrownBy(() -> read(persons)).hasMessageContaining("may be cut short");
  }

  @Test
  void aCutYearStopsALoadAndNamesItsPlace() throws IOException {
    generate(Layout.COMPOSITE, DateStyle.TEXT);
    Path file = folder.resolve("social_network/dynamic/person_workAt_organisation_0_0.csv");
    String whole = Files.readString(file);
    Files.writeString(file, whole.substring(0, whole.length() - 3));
    FileForm.GZIP.saveAgain(file);

    assertThat(
            Run.of("load", "--data", folder, "--target", "embedded:" + folder.resolve("store"))
                .expect(2)
                .err())
        .contains(file + ".gz, line " + whole.lines().count(), "workFrom is \"20\"");
  }

  @Test
  void datagensPropertiesCutInsideTheInterleaveAreRefused() throws IOException {
    Path file = folder.resolve(StreamNames.PROPERTIES);
    String interleave = DriverKeys.INTERLEAVE + ":4410";
    Files.writeString(file, interleave);
    assertThat(Mix.interleaveIn(folder)).hasValue(4410);

    Files.writeString(file, DriverKeys.PREFIX + "max_write_event_start_time:1\n" + interleave);
    assertThatThrownBy(() -> Mix.interleaveIn(folder)).hasMessageContaining("may be cut short");
  }

  @Test
  void aValidationFileCutAnywhereInItsLastReadIsRefused() throws IOException {
    String line = ValidationFormat.format(new ShortestPath(12, 34), new ShortestPath.Row(10));
    Path file = folder.resolve("v.csv");
    for (int end = 1; end < line.length(); end++) {
      Files.writeString(file, line + "\n" + line.substring(0, end));
      assertThatThrownBy(() -> ValidationFormat.read(file, read -> true))
          .hasMessageContaining("v.csv, line 2");
    }
  }
}
