package io.snbkit.acid.internal.history;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import us.bpsm.edn.Keyword;

/** Reads and writes Jepsen's operations as JSON, in which a keyword is a string. */
final class JsonOps implements OpSource {
  private static final int MAX_DEPTH = 200;
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .build())
          .registerModule(
              new SimpleModule()
                  .addSerializer(Keyword.class, new StdDelegatingSerializer(new KeywordName())));

  private static final class KeywordName extends StdConverter<Keyword, String> {
    @Override
    public String convert(Keyword keyword) {
      return keyword.getName();
    }
  }

  private final JsonParser parser;
  private boolean inArray;
  private @Nullable Object value;
  private long line = 1;

  JsonOps(Reader text) throws IOException {
    parser = MAPPER.createParser(text);
  }

  /** Writes one array, which is the only form of JSON that elle-cli reads. */
  static void write(Iterator<Map<String, Object>> ops, OutputStream out) throws IOException {
    out.write('[');
    while (ops.hasNext()) {
      out.write(MAPPER.writeValueAsBytes(ops.next()));
      out.write(ops.hasNext() ? ',' : ']');
      out.write('\n');
    }
  }

  @Override
  public boolean advance() throws IOException {
    try {
      JsonToken token = parser.nextToken();
      while (token == (inArray ? JsonToken.END_ARRAY : JsonToken.START_ARRAY)) {
        inArray = !inArray;
        token = parser.nextToken();
      }
      if (token == null) {
        return false;
      }
      line = parser.currentTokenLocation().getLineNr();
      value = MAPPER.readValue(parser, Object.class);
      return true;
    } catch (JsonProcessingException e) {
      line = parser.currentLocation().getLineNr();
      throw new InvalidArgumentException(problem(e), e);
    }
  }

  private String problem(JsonProcessingException failure) {
    String reason = Objects.requireNonNullElse(failure.getOriginalMessage(), "");
    if (failure instanceof StreamConstraintsException && reason.contains("nesting")) {
      return TOO_DEEP;
    }
    // Jackson has a class for only some of the places in which the input can end.
    return reason.contains("end-of-input")
        ? CUT_OFF
        : "malformed JSON (%s); correct it"
            .formatted(Display.cut(reason.replaceFirst(": enable `.*", "")));
  }

  @Override
  public @Nullable Object value() {
    return value;
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public String spell(@Nullable Object part) {
    return part == null ? "null" : MAPPER.valueToTree(part).toString();
  }
}
