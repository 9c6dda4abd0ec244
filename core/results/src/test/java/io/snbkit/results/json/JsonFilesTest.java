package io.snbkit.results.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFilesTest {
  private static final Path RELEASED =
      TestPaths.inCheckout("tools/cli/src/test/resources/results-version-1");
  private static final Path SUBJECT = RELEASED.resolve("REHEARSAL-subject.json");

  @TempDir Path folder;

  private static <F> ResultJson<F> read(Path file, Class<F> fields) {
    return JsonFiles.result(file, JsonFiles.resultsIn(file).values().iterator().next(), fields);
  }

  private Path changed(Path original, String from, String to) throws IOException {
    String text = Files.readString(original);
    assertThat(text).contains(from);
    return Files.writeString(
        folder.resolve(original.getFileName()), text.replaceFirst(Pattern.quote(from), to));
  }

  @ParameterizedTest
  @CsvSource({
    "validate.json, io.snbkit.results.json.ValidationJson",
    "acid.json, io.snbkit.results.json.AcidJson",
    "durability.json, io.snbkit.results.json.DurabilityJson",
    "load.json, io.snbkit.results.json.LoadJson"
  })
  void aReleasedResultOpensWhole(String name, Class<?> fields) throws IOException {
    Path again = folder.resolve(name);
    JsonFiles.write(again, read(RELEASED.resolve(name), fields));

    // A text that was null is read as empty.
    String original = Files.readString(RELEASED.resolve(name)).replace(": null", ": \"\"");
    JsonNode written = JsonFiles.parse(again);
    assertThat(new ObjectMapper().readTree(original).properties())
        .hasSizeGreaterThan(5)
        .allSatisfy(field -> assertThat(written.get(field.getKey())).isEqualTo(field.getValue()));
  }

  @Test
  void aSubjectOfVersion1IsReadAndWrittenByteForByte() {
    ResultSubject subject = SubjectFile.read(SUBJECT).orElseThrow();
    Path again = folder.resolve("X-subject.json");
    SubjectFile.write(again, subject);

    assertThat(subject.dataset()).isEqualTo("90p-b1b9c75455f6e60c");
    assertThat(subject.spans(subject.started().plusMillis(1))).isTrue();
    assertThat(again).hasSameTextualContentAs(SUBJECT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"format", "formatVersion", "subject", "unsynced", "started"})
  void aSubjectWithoutAFieldThatDecidesIsRefused(String field) throws IOException {
    Path file = changed(SUBJECT, '"' + field + '"', "\"other\"");

    assertThatThrownBy(() -> SubjectFile.read(file))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(file.toString(), "restore the file");
  }

  @Test
  void aLaterVersionIsRefused() throws IOException {
    String version = "\"formatVersion\" : ";
    Path subject = changed(SUBJECT, version + 1, version + 2);
    Path result = changed(RELEASED.resolve("load.json"), version + 1, version + 2);

    assertThatThrownBy(() -> SubjectFile.read(subject)).hasMessageContaining("a later snbkit");
    assertThatThrownBy(() -> JsonFiles.resultsIn(result)).hasMessageContaining("a later snbkit");
  }

  @Test
  void unknownFieldsAndOperationTypesAreIgnored() throws IOException {
    Path file =
        changed(RELEASED.resolve("validate.json"), "\"IC1\" : {", "\"BI1\" : {\"new\": [1],");
    ValidationJson fields =
        read(changed(file, "{", "{\"later\": {},"), ValidationJson.class).fields();

    assertThat(fields.checked()).isEqualTo(120);
    assertThat(fields.operations())
        .containsKey(OperationType.IC2)
        .doesNotContainKey(OperationType.IC1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"0\"", "\"\"", "\"none\"", "0.5", "false", "[0]", "{}"})
  void aCountOfAnotherTypeIsRefusedByName(String value) throws IOException {
    Path file = changed(RELEASED.resolve("durability.json"), "\"lost\" : 0", "\"lost\" : " + value);

    assertThatThrownBy(() -> read(file, DurabilityJson.class))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageStartingWith(file + ": lost is missing or has a wrong value");
  }

  @Test
  void aMissingCountIsNeverZero() throws IOException {
    Path top = changed(RELEASED.resolve("durability.json"), "\"lost\"", "\"other\"");
    Path nested = changed(RELEASED.resolve("load.json"), "\"seconds\" : 0.258", "\"other\" : 1");

    assertThat(read(top, DurabilityJson.class).fields().lost()).isNull();
    assertThatThrownBy(() -> read(nested, LoadJson.class)).hasMessageContaining("steps.0.seconds");
  }
}
