package io.snbkit.protocol.http;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads operations and results as JSON. Unreadable input ends in an {@link
 * InvalidArgumentException} that names the field.
 */
public final class JsonCodec {
  private static final ObjectMapper MAPPER = JsonMappers.strictBuilder().build();
  // A later server may add fields to a row. An update's reply must stay empty, since an unknown
  // field there may report an error.
  private static final ObjectReader REPLY =
      MAPPER.reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private static final Map<Type, ObjectReader> REPLY_READERS = new ConcurrentHashMap<>();

  private static final ObjectWriter ASCII = MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

  private record Info(String name, List<String> operations) {}

  private JsonCodec() {}

  public static byte[] write(Object value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (JacksonException e) {
      throw unwritable(e);
    }
  }

  public static String ascii(Object value) {
    try {
      return ASCII.writeValueAsString(value);
    } catch (JacksonException e) {
      throw unwritable(e);
    }
  }

  private static InvalidArgumentException unwritable(JacksonException cause) {
    return new InvalidArgumentException(
        "cannot write as JSON: " + cause.getOriginalMessage(), cause);
  }

  /** Checks the first line of a JSON Lines file. {@code wanted} names the file, and the remedy. */
  public static void requireHeader(JsonNode json, String format, int version, String wanted) {
    if (!json.path("format").asText().equals(format) || json.path("formatVersion").asInt() < 1) {
      throw new InvalidArgumentException("this is not the header of " + wanted);
    }
    if (json.path("formatVersion").asInt() > version) {
      throw new InvalidArgumentException(
          "the format version is %s, and this snbkit reads %s; use a later snbkit"
              .formatted(Display.cut(json.path("formatVersion").asText()), version));
    }
  }

  public static JsonNode toTree(Object value) {
    return MAPPER.valueToTree(value);
  }

  public static JsonNode tree(byte[] json) {
    try {
      return MAPPER.readTree(json);
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  public static JsonNode treeOrMissing(byte[] json) {
    try {
      return MAPPER.readTree(json);
    } catch (IOException e) {
      return MissingNode.getInstance();
    }
  }

  /** Reads an operation. Its parameters may have snbkit's names or the driver's. */
  public static Operation<?> operation(OperationType type, JsonNode json) {
    OperationSchema schema = OperationSchema.of(type);
    if (!json.isObject()) {
      throw new InvalidArgumentException(
          "%s takes a JSON object with %s"
              .formatted(type, String.join(", ", schema.parameters().names())));
    }
    return schema.bind(json.properties(), JsonCodec::parameter);
  }

  private static Object parameter(RecordField field, JsonNode json) {
    if (json.isNull()) {
      throw wrongType(field, json, null);
    }
    try {
      return MAPPER.treeToValue(json, MAPPER.constructType(field.type()));
    } catch (IOException e) {
      throw wrongType(field, json, e);
    }
  }

  private static InvalidArgumentException wrongType(
      RecordField field, JsonNode json, @Nullable Throwable cause) {
    String wanted =
        switch (field.kind()) {
          case LONG -> "a whole number of up to 64 bits";
          case INT -> "a whole number of up to 32 bits";
          case DOUBLE -> "a number";
          case BOOLEAN -> "true or false";
          case TEXT -> "a string";
          case DATE -> "whole milliseconds since 1970";
          case RECORD -> "an object with " + String.join(" and ", field.schema().names());
        };
    String form = field.isList() ? "an array, each element " + wanted : wanted;
    return new InvalidArgumentException(
        "%s is %s; give %s".formatted(field.name(), Display.cut(json.toString()), form), cause);
  }

  /** Reads a server's answer to {@code operation}. */
  @SuppressWarnings("unchecked") // The result type is the operation's R.
  public static <R> R reply(Operation<R> operation, byte[] json) {
    OperationSchema schema = OperationSchema.of(operation.type());
    try {
      return (R) reply(schema.resultType(), json);
    } catch (InvalidArgumentException e) {
      throw withAllFieldNames(e, treeOrMissing(json), schema);
    }
  }

  /** Jackson stops at the first missing field, and does not say what stands in its place. */
  private static InvalidArgumentException withAllFieldNames(
      InvalidArgumentException first, JsonNode result, OperationSchema schema) {
    return result.isArray() != schema.returnsList()
        ? first
        : WrongFieldNames.in(result, schema.row())
            .map(names -> new InvalidArgumentException(names, first.getCause()))
            .orElse(first);
  }

  public static BackendInfo info(byte[] json) {
    Info info = (Info) reply(Info.class, json);
    // A server may leave the other fields out.
    JsonNode optional = treeOrMissing(json);
    return new BackendInfo(
        info.name(),
        Wire.operations(info.operations()),
        optional.path("instance").asText(""),
        optional.path("dataset").asText(""),
        optional.path("unsynced").asBoolean(),
        optional.path("incarnation").asText(""),
        topology(optional.path("topology")));
  }

  private static Topology topology(JsonNode optional) {
    return new Topology(
        optional.path("kind").asText(""),
        optional.path("nodes").asInt(),
        optional.path("node").asText(""),
        optional.path("readOnly").asBoolean(),
        optional.path("cluster").asText(""),
        optional.path("shards").asInt());
  }

  private static Object reply(Type type, byte[] json) {
    try {
      return withoutNulls(REPLY_READERS.computeIfAbsent(type, JsonCodec::reader).readValue(json));
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  private static ObjectReader reader(Type reply) {
    return (reply == Done.class ? MAPPER.reader() : REPLY).forType(MAPPER.constructType(reply));
  }

  /** Reads a result from a file. A text may be null there, and then matches no answer. */
  public static Object recordedResult(OperationType type, JsonNode json) {
    try {
      return withoutNulls(
          MAPPER
              .readerFor(MAPPER.constructType(OperationSchema.of(type).resultType()))
              .without(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
              .readValue(json));
    } catch (IOException e) {
      throw withAllFieldNames(malformed(e), json, OperationSchema.of(type));
    }
  }

  /** Reads an array of a read's rows from a file, whether the read returns one row or a list. */
  public static List<?> recordedRows(OperationType type, JsonNode rows) {
    if (!OperationSchema.of(type).returnsList()) {
      return rows.valueStream().map(row -> recordedResult(type, row)).toList();
    }
    return (List<?>) recordedResult(type, rows);
  }

  private static Object withoutNulls(@Nullable Object result) {
    if (result == null || (result instanceof List<?> rows && rows.contains(null))) {
      throw new InvalidArgumentException("the result or one of its rows is null");
    }
    return result;
  }

  /** Describes a parsing failure without the Java class names in Jackson's message. */
  public static InvalidArgumentException malformed(IOException cause) {
    if (cause instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      String problem =
          cause instanceof UnrecognizedPropertyException
              ? "is not a field of this result"
              : "is missing or has the wrong type";
      return new InvalidArgumentException("result%s %s".formatted(path(mapping), problem), cause);
    }
    String reason =
        cause instanceof JacksonException json ? json.getOriginalMessage() : Failures.reason(cause);
    String plain =
        reason.startsWith("Cannot ")
            ? "an array or an object is not where it belongs"
            : reason
                .replaceFirst("(?s)(: | \\((start|for|bound|of type)).*", "")
                .replaceFirst(", from `.*`", "");
    return new InvalidArgumentException("malformed JSON (%s)".formatted(Display.cut(plain)), cause);
  }

  static String path(JsonMappingException mapping) {
    return mapping.getPath().stream()
        .map(at -> at.getFieldName() == null ? "[" + at.getIndex() + "]" : "." + at.getFieldName())
        .collect(Collectors.joining());
  }
}
