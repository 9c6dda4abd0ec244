package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.EditedData;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands name a cause in the data, and advise no reload that cannot help. */
class DataCauseCommandTest {
  private static final int PERSONS = 30;
  private static final String UPDATES = "IU1,IU2,IU3,IU4,IU5,IU6,IU7,IU8";

  @TempDir static Path shared;
  private static EditedData data;
  private static EditedData other;
  private static Path file;

  @TempDir Path folder;

  @BeforeAll
  static void record() {
    data = EditedData.generate(shared.resolve("data"), PERSONS, 1);
    other = EditedData.generate(shared.resolve("other"), PERSONS, 2);
    file = shared.resolve("v.csv");
    Run.of("record", "--data", data.folder(), "--out", file, "--count", 100).expect(0);
  }

  private EditedData copy() {
    return EditedData.generate(folder.resolve("copy"), PERSONS, 1);
  }

  private Run bench(Path dataset, String target, Object... more) {
    List<Object> usual =
        List.of(
            "bench",
            "--data",
            dataset,
            "--target",
            target,
            "--out",
            folder.resolve("out"),
            "--scale-factor",
            1,
            "--operations",
            300);
    return Run.of(Stream.concat(usual.stream(), Stream.of(more)).toArray());
  }

  /** Runs the commands that load the data set themselves, and send its streams. */
  private Stream<Run> playing(EditedData edited) {
    Path path = edited.folder();
    String url = edited.url();
    return Stream.of(
        Run.of("record", "--data", path, "--out", folder.resolve("new.csv"), "--count", 400),
        Run.of("compare", "--data", path, "--target", url, "--against", url, "--count", 400),
        bench(path, url));
  }

  private static void assertNames(Run run, String... texts) {
    assertThat(run.exitCode()).as(run.toString()).isGreaterThan(0);
    assertThat(run.out() + run.err()).contains(texts).doesNotContainIgnoringCase("reload");
  }

  @Test
  void anotherGraphShowsFirstInEveryOutput() throws IOException {
    Path json = folder.resolve("r.json");
    Path junit = folder.resolve("r.xml");
    Run run =
        Run.of(
            "validate",
            "--params",
            file,
            "--data",
            other.folder(),
            "--json",
            json,
            "--junit",
            junit);
    assertThat(run.expect(1).out())
        .startsWith("The validation file belongs to another data set")
        .hasLineCount(7);
    JsonNode result = new ObjectMapper().readTree(json.toFile());
    assertThat(result.at("/dataCauses/0/id").asText()).isEqualTo("another-graph");
    assertThat(result.at("/dataCauses/0/lines")).hasSize(result.get("mismatched").asInt());
    assertThat(junit)
        .content()
        .containsOnlyOnce("<failure")
        .contains("belongs to another data set");

    bench(other.folder(), other.url()).expect(0);
    Files.copy(json, folder.resolve("out/validate.json"));
    Run.of("report", folder.resolve("out"), "--out", folder.resolve("r.html"));
    assertThat(folder.resolve("r.html"))
        .content()
        .contains("belongs to another data set")
        .doesNotContain("Mismatches in");
  }

  @Test
  void theDoctorAndTheDriverSayItBeforeTheDriverStarts() throws IOException {
    try (SnbServer server = SnbServer.start(Backends.open(other.url()), ServerOptions.FREE_PORTS)) {
      Path own =
          Files.write(
              folder.resolve("own.properties"),
              List.of(
                  "db=io.snbkit.http.HttpDb",
                  "url=" + server.httpUrl(),
                  "validate_database=" + file,
                  "ldbc.snb.interactive.scale_factor=1",
                  "ldbc.snb.interactive.parameters_dir="
                      + other.folder().resolve("substitution_parameters")));
      for (String command : List.of("doctor", "driver")) {
        Stream<Object> files =
            Stream.concat(
                    Stream.of(own),
                    Stream.of("validate", "workload")
                        .map(name -> TestPaths.inCheckout("properties/" + name + ".properties")))
                .flatMap(path -> Stream.of("-P", path));
        assertThat(Run.of(Stream.concat(Stream.of(command), files).toArray()).expect(1).out())
            .containsOnlyOnce("belongs to another data set");
      }
    }
  }

  @Slow
  @Test
  void aJournalWithoutAFingerprintIsKnownByItsAnswers() {
    Path journal = folder.resolve("journal.jsonl");
    try (Backend engine = Backends.open(data.url());
        SnbServer server =
            SnbServer.start(FakeBackends.answering(engine::execute), ServerOptions.FREE_PORTS)) {
      bench(data.folder(), server.httpUrl(), "--without", UPDATES, "--journal", journal).expect(0);
    }
    assertThat(Run.of("validate", "--journal", journal, "--data", other.folder()).expect(2).err())
        .contains("describe another graph", "give the data set of that run");
    Path shifted = copy().shiftLikes(10_000).folder();
    assertThat(Run.of("validate", "--journal", journal, "--data", shifted).expect(1).out())
        .startsWith("The likes of the backend are exactly 10 s earlier")
        .doesNotContain("wrong answer");
  }

  @Test
  void aGraphThatHoldsAnUpdateIsNamedWithItsFileAndLine() {
    EditedData merged = copy();
    String membership =
        merged.lines(EditedData.STREAM).stream()
            .map(line -> line.split("\\|", 4))
            .filter(fields -> fields[2].equals("5"))
            .findFirst()
            .orElseThrow()[3];
    String table = "forum_hasMember_person_0_0.csv";
    merged.edit("dynamic/" + table, lines -> lines.add(1, membership));
    Stream.concat(
            playing(merged),
            Stream.of(
                Run.of("validate", "--params", file, "--data", merged.folder()),
                Run.of("validate", "--params", file, "--target", merged.url())))
        .forEach(run -> assertNames(run, table + ", line 2", "without a cut-off"));
  }

  @Test
  void aRepeatedLineOfTheStreamsIsNamedWithBothPlaces() {
    playing(copy().edit(EditedData.STREAM, lines -> lines.add(0, lines.get(0))))
        .forEach(run -> assertNames(run, "forum.csv, line 1 and", "forum.csv, line 2)"));
  }

  @Test
  void streamsOfAnotherGraphAreNamedWithALineThatDoesNotFit() throws IOException {
    EditedData mixed = copy();
    Files.copy(
        other.file(EditedData.STREAM),
        mixed.file(EditedData.STREAM),
        StandardCopyOption.REPLACE_EXISTING);
    playing(mixed).forEach(run -> assertNames(run, "csv, line ", "belong to another graph"));
  }
}
