package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No output destroys a file of the user's, an input, or a result that nothing has superseded. */
class OutputsTest {
  private static final String NOTES = "my notes\n";

  @TempDir static Path shared;
  private static Path data;
  private static Path answers;

  @TempDir Path folder;

  @BeforeAll
  static void writeInputs() {
    data = shared.resolve("data");
    answers = shared.resolve("answers.csv");
    Run.of("generate", "--out", data, "--persons", 60).expect(0);
    Run.of("record", "--data", data, "--out", answers, "--count", 60).expect(0);
    run("bench --data DATA --target embedded:DATA --operations 60 --out RUN", answers).expect(0);
  }

  private static Run run(String line, Path file) {
    return Run.of(
        Stream.of(line.split(" +"))
            .map(
                word ->
                    switch (word) {
                      case "FILE" -> file;
                      case "ANSWERS" -> answers;
                      case "RUN" -> shared.resolve("run");
                      default -> word.replace("DATA", data.toString());
                    })
            .toArray());
  }

  private static Run validate(String options, Path file) {
    return run("validate --params ANSWERS --data DATA " + options, file);
  }

  @Test
  void aPlanThatWasEditedIsKeptAndASecretsFileIsAnInput() throws IOException {
    Path plan = folder.resolve("plan.properties");
    String line =
        "plan --data DATA -p db io.snbkit.http.HttpDb --tcr 0.00001 --warmup 1s --window 2s --out"
            + " FILE";
    run(line, plan).expect(0);
    run(line, plan).expect(0);
    assertThat(folder.resolve("earlier")).doesNotExist();
    String edited = Files.readString(plan) + "thread_count=48\n";
    Files.writeString(plan, edited);
    run(line, plan).expect(0);
    assertThat(kept()).containsExactly(edited);

    Path token = Files.writeString(folder.resolve("token"), NOTES);
    validate("--token-file FILE --json FILE --replace", token).expect(2);
    assertThat(token).hasContent(NOTES);
  }

  private List<String> kept() throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (file.startsWith(folder.resolve("earlier"))) {
          texts.add(Files.readString(file));
        }
      }
    }
    return texts;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.json  | validate --params ANSWERS --data DATA --json FILE
          a.xml   | validate --params ANSWERS --data DATA --junit FILE
          a.json  | compare --data DATA --target embedded:DATA --against embedded:DATA/ --count 40 --json FILE
          a.csv   | record --data DATA --count 40 --out FILE
          a.txt   | plan --data DATA --tcr 0.001 --warmup 0 --window 5s --out FILE
          a.html  | report RUN --trial --out FILE
          a.md    | report RUN --trial --out FILE
          a.json  | report RUN --trial --out FILE
          a.jsonl | acid --target embedded:DATA --only history --transactions 300 --save-history FILE
          a.edn   | acid --target embedded:DATA --only history --transactions 300 --save-history FILE
          a.json  | acid --target embedded:DATA --only history --transactions 300 --save-history FILE --history-format jepsen-json
          """)
  void aUsersFileNeedsReplaceAndAnEarlierOutputDoesNot(String name, String line)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), NOTES);
    assertThat(run(line, file).expect(2).err()).contains(file + " already exists", "--replace");
    assertThat(file).hasContent(NOTES);

    int exitCode = run(line + " --replace", file).exitCode();
    assertThat(exitCode).isNotEqualTo(2);
    assertThat(Files.readString(file)).isNotEmpty().isNotEqualTo(NOTES);
    assertThat(kept()).containsExactly(NOTES);

    run(line, file).expect(exitCode);
    assertThat(file).isNotEmptyFile();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "load --data DATA --target embedded:DATA-store --json FILE",
        "calibrate --json FILE",
        "demo --out RUN --junit FILE",
        "durability --data DATA --json FILE",
        "tune --data DATA --target embedded:DATA --json FILE",
        "bench --data DATA --target embedded:DATA --out RUN --journal FILE"
      })
  void everyOtherOutputLeavesAUsersFile(String line) throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), NOTES);
    assertThat(run(line, file).expect(2).err()).contains("already exists");
    assertThat(file).hasContent(NOTES);
  }

  @Test
  void noInputIsOverwrittenEvenWithReplaceOrThroughALink() throws IOException {
    Path persons = data.resolve("social_network/dynamic/person_0_0.csv");
    Path parameters = data.resolve("substitution_parameters/interactive_1_param.txt");
    for (Path input : List.of(answers, persons, parameters)) {
      byte[] before = Files.readAllBytes(input);
      Path soft = Files.createSymbolicLink(folder.resolve("soft-" + input.getFileName()), input);
      Path hard = Files.createLink(folder.resolve("hard-" + input.getFileName()), input);
      for (Path name : List.of(input, soft, hard)) {
        assertThat(validate("--replace --json FILE", name).expect(2).err()).contains("input");
      }
      assertThat(input).hasBinaryContent(before);
    }
    run("record --data DATA --replace --out FILE", persons).expect(2);
    run("acid --target embedded:DATA --replace --json FILE", persons).expect(2);
    run("plan --data DATA --tcr 0.001 --window 5s --replace --out FILE", parameters).expect(2);
  }

  @Test
  void aCommandThatDiesLeavesNoVerdictAndKeepsTheEarlierOne() throws IOException {
    Path json = folder.resolve("result.json");
    for (String failing :
        List.of(
            "validate --params absent.csv --data DATA --json FILE",
            "validate --json FILE --params ANSWERS --unknown-option")) {
      validate("--json FILE", json).expect(0);
      String passed = Files.readString(json);
      assertThat(run(failing, json).expect(2).err()).contains("is kept as");
      assertThat(json).isEmptyFile();
      run(failing, json).expect(2);
      assertThat(kept()).contains(passed);
    }
  }

  @Test
  void aReportThatFailsLeavesNoEarlierPage() throws IOException {
    Path page = folder.resolve("report.md");
    run("report RUN --trial --out FILE", page);
    String earlier = Files.readString(page);
    run("report absent --out FILE", page).expect(2);
    assertThat(page).isEmptyFile();
    assertThat(kept()).containsExactly(earlier);
  }

  @Test
  void aRerunLeavesNothingBehindButKeepsAnotherChecksResult() throws IOException {
    Path json = folder.resolve("result.json");
    validate("--json FILE", json).expect(0);
    validate("--json FILE", json).expect(0);
    assertThat(folder.toFile().list()).containsExactly("result.json");

    String validation = Files.readString(json);
    run("report RUN --trial --json FILE", json);
    assertThat(kept()).containsExactly(validation);
  }

  @Test
  void recordingNeverReplacesOtherAnswersUnasked() throws IOException {
    String theirs = Files.readString(answers).replaceFirst("\"firstName\":\"", "$0X");
    Path file = Files.writeString(folder.resolve("ldbc.csv"), theirs);

    run("record --data DATA --count 61 --out FILE", file).expect(2);
    assertThat(folder.toFile().list()).containsExactly("ldbc.csv");
    assertThat(run("record --data DATA --count 60 --out FILE", file).expect(2).err())
        .contains("ldbc.new.csv");
    assertThat(file).usingCharset(UTF_8).hasContent(theirs);
    assertThat(folder.resolve("ldbc.new.csv")).hasSameBinaryContentAs(answers);

    run("record --data DATA --count 60 --replace --out FILE", file).expect(0);
    assertThat(file).hasSameBinaryContentAs(answers);
    assertThat(kept()).containsExactly(theirs);
  }

  @Test
  void generatingAgainIsHarmlessAndOtherDataNeedsReplace() throws IOException {
    Path persons = folder.resolve("social_network/dynamic/person_0_0.csv");
    run("generate --persons 20 --out FILE", folder).expect(0);
    String first = Files.readString(persons);
    run("generate --persons 20 --out FILE", folder).expect(0);
    run("generate --persons 21 --out FILE", folder).expect(2);
    assertThat(persons).usingCharset(UTF_8).hasContent(first);
    assertThat(folder.toFile().list()).hasSize(2);

    run("generate --persons 21 --replace --out FILE", folder).expect(0);
    assertThat(Files.readAllLines(persons)).hasSizeGreaterThan(1);
    assertThat(kept()).contains(first);
  }

  @Test
  void linksPermissionsAndDevicesSurvive() throws IOException {
    Path real = Files.createFile(folder.resolve("real.json"));
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);
    validate("--json FILE --junit /dev/null", link).expect(0);
    assertThat(link).isSymbolicLink();
    assertThat(real).content().contains("\"pass\"");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aFailedWriteToStandardOutputIsNoSuccess() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();
    assertThat(
            Main.run(
                closed,
                new PrintWriter(err),
                "validate",
                "--params",
                answers.toString(),
                "--data",
                data.toString()))
        .isEqualTo(3);
    assertThat(err.toString()).contains("cannot write to standard output");
  }
}
