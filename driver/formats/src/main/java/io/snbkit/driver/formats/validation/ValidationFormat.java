package io.snbkit.driver.formats.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.csv.CsvFiles;
import io.snbkit.files.csv.TextValues;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The driver's {@code validation_params.csv}. Each line has an operation, a pipe and a result. */
public final class ValidationFormat implements CsvFiles.PairFormat<ValidationLine> {
  private static final JsonFactory JSON = new JsonFactory();
  private static final String UPDATE_RESULT = "\"-1\"";
  private static final Map<Set<String>, OperationType> BY_DRIVER_FIELDS = new LinkedHashMap<>();

  static {
    for (OperationType type : OperationType.values()) {
      BY_DRIVER_FIELDS.put(
          OperationSchema.of(type).parameters().names().stream()
              .map(type::driverParameterName)
              .collect(Collectors.toSet()),
          type);
    }
  }

  private ValidationFormat() {}

  /** Streams the lines to {@code action}, until it returns false. */
  public static void read(Path file, Predicate<ValidationLine> action) {
    if (Files.isDirectory(file)) {
      OtherWorkloads.refuseIfForeign(file);
    }
    CsvFiles.readJsonPairs(file, new ValidationFormat(), action);
  }

  @Override
  public int endOfFirstValue(String line) {
    try (JsonParser parser = JSON.createParser(line)) {
      parser.nextToken();
      return (int) parser.skipChildren().currentLocation().getCharOffset();
    } catch (IOException e) {
      throw JsonCodec.malformed(e);
    }
  }

  @Override
  public String complaint(String line) {
    if (line.matches("(?s)\\[ *(\\{ *(\"operation\".*)?)?")) {
      return OtherWorkloads.belongsTo(
          "a validation file that is one JSON array", OtherWorkloads.V2);
    }
    if (line.matches("(?s)([0-9]{1,2})\\|\\1[ab]?\\|[{<].*")) {
      return OtherWorkloads.belongsTo("a file of numbered results", OtherWorkloads.BI_RESULTS);
    }
    if (line.matches("(\\w+:(ID|INT|STRING|STRING\\[]|DATE|DATETIME)(\\||$)){1,9}")) {
      return OtherWorkloads.belongsTo("a file of typed parameters", OtherWorkloads.BI_PARAMETERS);
    }
    if (line.matches("(?s)\\[\"[\\w.]+\\.Ldbc.*")) {
      return "this is the format of an older driver; use a file for the driver 1.2.0, or make one"
          + " with 'snbkit record'";
    }
    return "a line must be an operation in JSON, a '|' and its result in JSON, but this one is "
        + Display.value(line);
  }

  @Override
  public ValidationLine parse(long lineNumber, String first, String second) {
    JsonNode parameters = JsonCodec.tree(first.getBytes(UTF_8));
    OperationType type = recognise(parameters);
    OperationSchema schema = OperationSchema.of(type);
    datesToMillis(parameters, schema.parameters(), type::driverParameterName);
    Object expected = Done.INSTANCE;
    if (type.kind() != OperationType.Kind.UPDATE) {
      JsonNode result = JsonCodec.tree(second.getBytes(UTF_8));
      datesToMillis(result, schema.row(), name -> name);
      expected = JsonCodec.recordedResult(type, result);
    }
    return new ValidationLine(lineNumber, JsonCodec.operation(type, parameters), expected);
  }

  /** Converts the dates of an object, or of an array of objects. No date is nested deeper. */
  private static void datesToMillis(
      JsonNode json, RecordSchema shape, UnaryOperator<String> naming) {
    for (JsonNode row : json.isArray() ? json : List.of(json)) {
      for (RecordField field : shape.fields()) {
        String name = naming.apply(field.name());
        if (field.kind() == RecordField.ValueKind.DATE
            && row instanceof ObjectNode object
            && object.path(name).isTextual()) {
          object.put(
              name, TextValues.date(field.name(), object.path(name).asText()).toEpochMilli());
        }
      }
    }
  }

  /** A line does not name its type, but no two types have the same fields. */
  private static OperationType recognise(JsonNode parameters) {
    OperationType exact =
        BY_DRIVER_FIELDS.get(
            parameters.propertyStream().map(Map.Entry::getKey).collect(Collectors.toSet()));
    return exact == null ? closest(parameters) : exact;
  }

  /** Guesses the type that was meant, so that the refusal can name the wrong field. */
  private static OperationType closest(JsonNode parameters) {
    if (parameters.propertyStream().anyMatch(field -> field.getKey().startsWith("remove"))) {
      throw new InvalidArgumentException(OtherWorkloads.belongsTo("a deletion", OtherWorkloads.V2));
    }
    OperationType best = null;
    double bestLikeness = 0;
    for (Map.Entry<Set<String>, OperationType> candidate : BY_DRIVER_FIELDS.entrySet()) {
      long shared =
          candidate.getKey().stream()
              .filter(name -> !name.equals(OperationSchema.LIMIT) && parameters.has(name))
              .count();
      double likeness = (double) shared / (candidate.getKey().size() + parameters.size() - shared);
      if (likeness > bestLikeness) {
        best = candidate.getValue();
        bestLikeness = likeness;
      }
    }
    if (best == null) {
      throw new InvalidArgumentException(
          "%s is not an operation of Interactive v1 as driver 1.2.0 writes them"
              .formatted(Display.cut(parameters.toString())));
    }
    return best;
  }

  /** Formats one line, without its line break. */
  public static String format(Operation<?> operation, Object result) {
    Map<String, JsonNode> parameters = new LinkedHashMap<>();
    JsonCodec.toTree(operation)
        .properties()
        .forEach(
            field ->
                parameters.put(
                    operation.type().driverParameterName(field.getKey()), field.getValue()));
    return escaped(parameters)
        + "|"
        + (operation instanceof Update ? UPDATE_RESULT : escaped(result));
  }

  /** The driver splits a line at every pipe, but reads a pipe's JSON escape correctly. */
  private static String escaped(Object value) {
    return new String(JsonCodec.write(value), UTF_8).replace("|", "\\" + "u007c");
  }
}
