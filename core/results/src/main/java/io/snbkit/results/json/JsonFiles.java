package io.snbkit.results.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.EnumNamingStrategy;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import com.fasterxml.jackson.databind.cfg.MutableConfigOverride;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import io.snbkit.files.TextFiles;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes and reads the JSON files of results. Reading ignores unknown fields, and refuses a value
 * of another type or a missing primitive.
 */
public final class JsonFiles {
  private static final long LARGEST_FILE = 64 << 20;
  private static final String RERUN = "run its command again, or remove the file";
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(
              new SimpleModule()
                  .addSerializer(Instant.class, ToStringSerializer.instance)
                  .addDeserializer(Instant.class, new InstantReader()))
          .enumNamingStrategy((EnumNamingStrategy) EnumNames::id)
          .addMixIn(OperationType.class, UpperCaseNames.class)
          .enable(
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)
          .disable(
              DeserializationFeature.ACCEPT_FLOAT_AS_INT,
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .withConfigOverride(List.class, JsonFiles::readNullAsEmpty)
          .withConfigOverride(String.class, JsonFiles::readNullAsEmpty)
          .build();

  @EnumNaming(EnumNamingStrategies.UpperSnakeCaseStrategy.class)
  private interface UpperCaseNames {}

  private static final class InstantReader extends JsonDeserializer<Instant> {
    @Override
    public Instant deserialize(JsonParser json, DeserializationContext context) throws IOException {
      return Instant.parse(json.getText());
    }
  }

  private JsonFiles() {}

  private static void readNullAsEmpty(MutableConfigOverride type) {
    type.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
  }

  public static void write(Path file, Record content) {
    TextFiles.write(file, MAPPER.valueToTree(content).toPrettyString() + "\n");
  }

  /** Reads any JSON file, which may be compressed. An empty file gives a missing node. */
  public static JsonNode parse(Path file) {
    if (file.toFile().length() > LARGEST_FILE) {
      throw new InvalidArgumentException(
          "%s is over the limit of %s MiB; move it out of the folder"
              .formatted(file, LARGEST_FILE >> 20));
    }
    try (BufferedReader text = TextFiles.open(file)) {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw TextFiles.atLine(
          file, line, "this is not valid JSON; use the file as it was written, or remove it", e);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /**
   * Finds the results in a JSON file of any kind. A command's result has the file's name, and each
   * step of a check or a demo has its own.
   *
   * @throws InvalidArgumentException if the file may be one of snbkit's, and cannot be read
   */
  public static Map<String, JsonNode> resultsIn(Path file) {
    JsonNode json = parse(file);
    // An empty list is what the driver leaves beside a validation file that has passed.
    if (json.isEmpty() && !json.isArray()) {
      throw new InvalidArgumentException(
          "%s is empty, as a command leaves it that does not finish; %s".formatted(file, RERUN));
    }
    if (json.path("format").asText().equals(SubjectFile.FORMAT)) {
      SubjectFile.read(file);
    }
    if (json.has("formatVersion") && json.has("verdict") && checkOf(json).isEmpty()) {
      throw new InvalidArgumentException("%s does not name its check; %s".formatted(file, RERUN));
    }
    Map<String, JsonNode> results = new LinkedHashMap<>();
    if (json.has("check")) {
      requireVersion(file, json, ResultJson.VERSION);
      results.put(String.valueOf(file.getFileName()), json);
      json.path("checks").forEachEntry(results::put);
    }
    return results;
  }

  /** Returns the name of the command that wrote a result, or the empty text. */
  public static String checkOf(JsonNode result) {
    return requireNonNullElse(result.path("check").textValue(), "");
  }

  /** Maps one of the results that {@link #resultsIn} found in {@code file}. */
  @SuppressWarnings("unchecked") // The JavaType names the fields' class.
  public static <F> ResultJson<F> result(Path file, JsonNode json, Class<F> fields) {
    JavaType type = MAPPER.getTypeFactory().constructParametricType(ResultJson.class, fields);
    return (ResultJson<F>) map(file, json, type, RERUN);
  }

  /** Reads a file that holds one record, in a format of at most this version. */
  public static <T> T read(Path file, Class<T> type, int version, String remedy) {
    JsonNode json = parse(file);
    requireVersion(file, json, version);
    JsonNode object = json.isObject() ? json : MAPPER.createObjectNode();
    return type.cast(map(file, object, MAPPER.constructType(type), remedy));
  }

  private static void requireVersion(Path file, JsonNode json, int version) {
    if (json.path("formatVersion").asInt() > version) {
      throw new InvalidArgumentException(file + " was written by a later snbkit; use that one");
    }
  }

  private static Object map(Path file, JsonNode json, JavaType type, String remedy) {
    try {
      return MAPPER.treeToValue(json, type);
    } catch (JsonProcessingException e) {
      String field =
          e instanceof JsonMappingException mapping
              ? mapping.getPath().stream()
                  .map(step -> requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
                  .collect(Collectors.joining("."))
              : "";
      throw new InvalidArgumentException(
          "%s: %s is missing or has a wrong value; %s"
              .formatted(file, field.isEmpty() ? "a field" : Display.cut(field), remedy),
          e);
    }
  }
}
