package io.snbkit.protocol.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ValueNode;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.math.BigDecimal;

/** Reads the bodies of requests, within the limits that a server needs for untrusted input. */
public final class JsonRequests {
  private static final ObjectMapper MAPPER =
      JsonMappers.strictBuilder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .nodeFactory(new WholeNumbers())
          .build();

  private JsonRequests() {}

  public static Operation<?> operation(OperationType type, byte[] body) {
    return JsonCodec.operation(type, tree(body));
  }

  /** Reads a request as a record. An empty body stands for an object without fields. */
  public static <T> T record(Class<T> type, byte[] body) {
    return RecordJson.read(type, body.length == 0 ? MAPPER.createObjectNode() : tree(body));
  }

  private static JsonNode tree(byte[] body) {
    try {
      if (body.length > Wire.MAX_REQUEST_VALUES) {
        countValues(body);
      }
      return MAPPER.readTree(body);
    } catch (IOException e) {
      throw JsonCodec.malformed(e);
    } catch (NumberFormatException e) {
      throw new InvalidArgumentException(
          "a number has too large an exponent; give a whole number of up to 64 bits", e);
    }
  }

  /** Counts the values without building them, since each takes far more memory than its bytes. */
  private static void countValues(byte[] body) throws IOException {
    try (JsonParser json = MAPPER.createParser(body)) {
      String field = "an array";
      int values = 0;
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          field = json.getParsingContext().getNestingDepth() == 1 ? json.currentName() : field;
        } else if (!token.isStructEnd() && ++values > Wire.MAX_REQUEST_VALUES) {
          throw Wire.tooManyValues(field);
        }
      }
    }
  }

  /** Reads 7.0 as an integer, as JSON Schema does. Jackson's own setting would take 7.5 too. */
  private static final class WholeNumbers extends JsonNodeFactory {
    private static final long serialVersionUID = 1L;

    @Override
    public ValueNode numberNode(BigDecimal number) {
      try {
        return numberNode(number.longValueExact());
      } catch (ArithmeticException notWhole) {
        return super.numberNode(number);
      }
    }
  }
}
