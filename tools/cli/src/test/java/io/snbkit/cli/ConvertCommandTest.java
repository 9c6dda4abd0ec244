package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConvertCommandTest {
  private static final String PERSONS = "social_network/dynamic/person_0_0.csv";

  @TempDir Path folder;
  private Path data;
  private Path out;

  @BeforeEach
  void generate() {
    data = folder.resolve("data");
    out = folder.resolve("out");
    new Generator(10, 5, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
  }

  private Run convert(Object... flags) {
    return Run.of(
        Stream.concat(Stream.of("convert", "--data", data, "--out", out), Stream.of(flags))
            .toArray());
  }

  private static Map<Path, String> files(Path folder) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file), Files.readString(file));
      }
    }
    return files;
  }

  @ParameterizedTest
  @EnumSource(names = {"CRLF", "ZSTD", "NAME_IN_CAPITALS", "SEMICOLONS", "LAST_COLUMN_FIRST"})
  void anyFormOfTheInputBecomesDatagensOwn(FileForm form) throws IOException {
    Map<Path, String> clean = files(data);
    for (Path file : clean.keySet()) {
      FileForm.Needs has =
          file.toString().endsWith(".properties")
              ? FileForm.Needs.TEXT
              : file.toString().contains("updateStream")
                  ? FileForm.Needs.ROWS
                  : FileForm.Needs.HEADER;
      boolean twoAlike = file.toString().contains("knows") && form == FileForm.LAST_COLUMN_FIRST;
      boolean copiedAsItIs = has == FileForm.Needs.TEXT && form == FileForm.CRLF;
      if (form.needs.compareTo(has) <= 0 && !twoAlike && !copiedAsItIs) {
        form.saveAgain(data.resolve(file));
      }
    }

    assertThat(convert().expect(0).out())
        .contains("in 31 files; layout composite, dates text, headers datagen", "14 of 14 files");
    assertThat(files(out)).isEqualTo(clean);
  }

  @Slow
  @Test
  void neo4jsHeadersBringTheFormOfLdbcsImportAndCanBeTakenOffAgain() throws IOException {
    Map<Path, String> clean = files(data);
    convert("--headers", "neo4j").expect(0);

    assertThat(Files.readAllLines(out.resolve(PERSONS)).get(0))
        .startsWith("id:ID(Person)|firstName:STRING|")
        .contains("|birthday:LONG|")
        .endsWith("|speaks:STRING[]|email:STRING[]");
    assertThat(out.resolve("social_network/static/place_0_0.csv"))
        .content(UTF_8)
        .contains("|City\n");

    data = out;
    out = folder.resolve("same");
    assertThat(convert().expect(0).out()).contains("dates millis, headers neo4j");
    out = folder.resolve("back");
    convert("--headers", "datagen", "--dates", "StringDateFormatter").expect(0);
    assertThat(files(out)).isEqualTo(clean);
  }

  @Test
  void theSameBytesMayBeWrittenAgainAndOthersNeedReplace() throws IOException {
    convert("--layout", "CsvMergeForeign").expect(0);
    Map<Path, String> first = files(out);

    convert("--layout", "merge_foreign").expect(0);
    assertThat(convert("--layout", "basic").expect(2).err()).contains("give --replace");
    assertThat(files(out)).isEqualTo(first);

    assertThat(convert("--layout", "basic", "--replace").expect(0).err()).contains("earlier");
    assertThat(out.resolve("social_network/dynamic/post_hasCreator_person_0_0.csv")).exists();
  }

  @Test
  void theOutputMayNotTouchTheInput() throws IOException {
    Map<Path, String> before = files(data);
    Path link = Files.createSymbolicLink(folder.resolve("link"), data);

    for (Path inside : List.of(data, data.resolve("new/deeper"), link, link.resolve("new"))) {
      out = inside;
      assertThat(convert("--replace").expect(2).err()).contains("lies in, the input");
    }
    Run above =
        Run.of("convert", "--data", data.resolve("social_network"), "--out", data, "--replace");
    assertThat(above.expect(2).err()).contains("holds the input");
    assertThat(files(data)).isEqualTo(before);
  }

  @Test
  void aFaultLeavesNoOutput() throws IOException {
    Files.writeString(
        data.resolve("social_network/dynamic/post_hasCreator_person_0_0.csv"),
        "Post.id|Person.id\n");

    assertThat(convert("--layout", "merge_foreign").expect(2).err())
        .contains("post_0_0.csv, line 2", "post_hasCreator_person");
    assertThat(out).doesNotExist();
  }

  @Test
  void aGraphAloneIsConvertedAndItsExtraColumnIsNamed() throws IOException {
    for (Path file : files(data).keySet()) {
      if (file.toString().matches(".*(updateStream|_param).*")) {
        Files.delete(data.resolve(file));
      }
    }
    Map<Path, String> clean = files(data);
    Files.writeString(
        data.resolve(PERSONS), Files.readString(data.resolve(PERSONS)).replace("\n", "|score\n"));

    assertThat(convert().expect(0).out())
        .contains("streams: none", "parameters: none", "Warning: person has", "score");
    assertThat(files(out)).isEqualTo(clean);
  }
}
