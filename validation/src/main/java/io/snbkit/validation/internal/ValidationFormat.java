package io.snbkit.validation.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The driver's {@code validation_params.csv}: on each line, an operation, a bar and a result. */
public final class ValidationFormat {
  private static final JsonFactory JSON = new JsonFactory();
  private static final String UPDATE_RESULT = "\"-1\"";
  private static final String SHAPE =
      "a line must be an operation in JSON, a '|' and its result in JSON";
  private static final Map<Set<String>, OperationType> BY_DRIVER_FIELDS = new LinkedHashMap<>();

  static {
    for (OperationType type : OperationType.values()) {
      BY_DRIVER_FIELDS.put(
          Signature.of(type).parameters().names().stream()
              .map(type::driverParameterName)
              .collect(Collectors.toSet()),
          type);
    }
  }

  private ValidationFormat() {}

  /** Streams the lines to {@code action}, until it returns false. */
  public static void read(Path file, Predicate<ValidationLine> action) {
    try (BufferedReader reader = TextFiles.open(file)) {
      long number = 1;
      for (String text = reader.readLine(); text != null; text = reader.readLine(), number++) {
        if (!text.isBlank() && !action.test(parse(file, number, text.strip()))) {
          return;
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private static ValidationLine parse(Path file, long number, String text) {
    try {
      int end = endOfOperation(text);
      String rest = text.substring(end).stripLeading();
      if (!rest.startsWith("|") || rest.length() == 1) {
        throw new InvalidArgumentException(SHAPE);
      }
      JsonNode parameters = JsonCodec.tree(text.substring(0, end).getBytes(UTF_8));
      OperationType type = recognise(parameters);
      Object expected =
          type.kind() == OperationType.Kind.UPDATE
              ? Done.INSTANCE
              : JsonCodec.recordedResult(type, JsonCodec.tree(rest.substring(1).getBytes(UTF_8)));
      return new ValidationLine(number, JsonCodec.operation(type, parameters), expected);
    } catch (InvalidArgumentException e) {
      throw TextFiles.atLine(file, number, e.getMessage(), e);
    }
  }

  /** The driver writes a bar in text as it is, so the first bar need not be the separator. */
  private static int endOfOperation(String text) {
    if (!text.startsWith("{")) {
      throw new InvalidArgumentException(SHAPE + ", but this one is " + Display.value(text));
    }
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      return (int) parser.skipChildren().currentLocation().getCharOffset();
    } catch (IOException e) {
      throw JsonCodec.malformed(e);
    }
  }

  /** A line does not name its type, but no two types have the same fields. */
  private static OperationType recognise(JsonNode parameters) {
    OperationType exact =
        BY_DRIVER_FIELDS.get(
            parameters.propertyStream().map(Map.Entry::getKey).collect(Collectors.toSet()));
    return exact == null ? closest(parameters) : exact;
  }

  /** The type that was probably meant, so that the message can name the wrong field. */
  private static OperationType closest(JsonNode parameters) {
    OperationType best = null;
    double bestLikeness = 0;
    for (Map.Entry<Set<String>, OperationType> candidate : BY_DRIVER_FIELDS.entrySet()) {
      long shared =
          candidate.getKey().stream()
              .filter(name -> !name.equals(Signature.LIMIT) && parameters.has(name))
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

  /** One line, without its line break. */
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

  /** The driver splits a line at every bar, but reads a bar's JSON escape correctly. */
  private static String escaped(Object value) {
    return new String(JsonCodec.write(value), UTF_8).replace("|", "\\" + "u007c");
  }
}
