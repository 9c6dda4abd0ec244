package io.snbkit.protocol.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategy;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads records that check their own fields, such as the messages of transactions. A
 * null field is left out, and enum constants are in lower case with hyphens.
 */
public final class RecordJson {
  private static final EnumNamingStrategy HYPHENATED = EnumNames::id;
  private static final ObjectMapper MAPPER =
      JsonMappers.strictBuilder()
          .disable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
          .enumNamingStrategy(HYPHENATED)
          .build();
  private static final ObjectReader STRICT = MAPPER.reader();
  private static final ObjectReader TOLERANT =
      STRICT.without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private RecordJson() {}

  public static byte[] write(Object record) {
    try {
      return MAPPER.writeValueAsBytes(record);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a record, and refuses any field that the record does not have. */
  public static <T> T read(Class<T> type, byte[] json) {
    return explainingFailures(() -> STRICT.readValue(json, type));
  }

  static <T> T read(Class<T> type, JsonNode json) {
    return explainingFailures(() -> STRICT.readValue(json, type));
  }

  private interface Read<T> {
    @Nullable T get() throws IOException;
  }

  private static <T> T explainingFailures(Read<T> read) {
    try {
      T record = read.get();
      if (record == null) {
        throw new InvalidArgumentException("this is null; give a JSON object");
      }
      return record;
    } catch (ValueInstantiationException e) {
      if (e.getCause() instanceof InvalidArgumentException refusal) {
        throw refusal;
      }
      String field = requireNonNull(e.getCause()).getMessage();
      String lacking = field == null ? "an element of a list, which is null" : field;
      throw new InvalidArgumentException(fieldPath(e) + " lacks " + lacking, e);
    } catch (UnrecognizedPropertyException e) {
      throw new InvalidArgumentException(
          "%s is not a field; the fields are %s".formatted(fieldPath(e), e.getKnownPropertyIds()),
          e);
    } catch (JsonMappingException e) {
      throw e.getPath().isEmpty() || e.getCause() instanceof IOException
          ? JsonCodec.malformed(e.getCause() instanceof IOException syntax ? syntax : e)
          : new InvalidArgumentException(fieldPath(e) + " is missing or has a wrong value", e);
    } catch (IOException e) {
      throw JsonCodec.malformed(e);
    }
  }

  /** Ignores a later server's new fields, except in an empty reply, where one may be an error. */
  public static <R> R reply(Class<R> type, byte[] json) {
    ObjectReader reader = type == TransactionCall.Empty.class ? STRICT : TOLERANT;
    return explainingFailures(() -> reader.readValue(json, type));
  }

  private static String fieldPath(JsonMappingException failure) {
    String path = JsonCodec.path(failure);
    return path.isEmpty() ? "the object" : Display.cut(path.substring(1));
  }
}
