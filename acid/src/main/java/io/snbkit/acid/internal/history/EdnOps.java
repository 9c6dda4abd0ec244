package io.snbkit.acid.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import us.bpsm.edn.EdnException;
import us.bpsm.edn.EdnIOException;
import us.bpsm.edn.TaggedValue;
import us.bpsm.edn.parser.Parseable;
import us.bpsm.edn.parser.Parser;
import us.bpsm.edn.parser.Parsers;
import us.bpsm.edn.printer.Printers;

/** Reads and writes Jepsen's operations as EDN. */
final class EdnOps implements OpSource {
  /** Stands for a symbol, or for anything else that {@link EdnText} has kept from the parser. */
  record Word(String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  private final Parser parser =
      Parsers.newParser(
          Parsers.newParserConfigBuilder()
              .putTagHandler(EdnText.WORD, (tag, word) -> new Word(String.valueOf(word)))
              // The library's own handlers refuse some dates and ids, and none is ever needed.
              .putTagHandler(Parser.Config.EDN_INSTANT, TaggedValue::newTaggedValue)
              .putTagHandler(Parser.Config.EDN_UUID, TaggedValue::newTaggedValue)
              .build());
  private final EdnText text;
  // This is the bracket that will close the sequence of operations, or 0 outside of one.
  private int closer;
  private @Nullable Object value;
  private long line = 1;

  EdnOps(Reader in) {
    text = new EdnText(in);
  }

  /** Writes one operation a line, as in Jepsen's history.edn. Every map's keys become keywords. */
  static void write(Iterator<Map<String, Object>> ops, OutputStream out) throws IOException {
    while (ops.hasNext()) {
      out.write(print(ops.next()).getBytes(UTF_8));
      out.write('\n');
    }
  }

  /** The library's printer has no commas or spaces, and people search these files as Jepsen's. */
  private static String print(@Nullable Object part) {
    if (part instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(field -> key(field.getKey()) + " " + print(field.getValue()))
          .collect(joining(", ", "{", "}"));
    }
    if (part instanceof List<?> list) {
      return list.stream().map(EdnOps::print).collect(joining(" ", "[", "]"));
    }
    return part instanceof String ? Printers.printString(part) : Objects.toString(part, "nil");
  }

  private static String key(@Nullable Object key) {
    return key instanceof String name ? ":" + name : print(key);
  }

  @Override
  public boolean advance() throws IOException {
    try {
      if (!findOperation()) {
        return false;
      }
      Object parsed = parser.nextValue(text);
      // Jepsen has printed its operations as records, with the name of their class.
      value = parsed instanceof TaggedValue tagged ? tagged.getValue() : parsed;
      return true;
    } catch (EdnIOException e) {
      throw e.getCause();
    } catch (EdnException e) {
      String reason = String.valueOf(e.getMessage());
      if (reason.matches("(?is).*end.of.input.*")) {
        throw new InvalidArgumentException(CUT_OFF + ", or close the operation on this line", e);
      }
      line = text.line();
      throw new InvalidArgumentException(
          "malformed EDN (%s); correct it".formatted(Display.cut(reason)), e);
    }
  }

  private boolean findOperation() throws IOException {
    while (true) {
      int next = text.peekValue();
      line = text.line();
      if (next == Parseable.END_OF_INPUT) {
        if (closer != 0) {
          throw new InvalidArgumentException(CUT_OFF);
        }
        return false;
      } else if (text.isAtDiscard()) {
        text.read();
        text.read();
        parser.nextValue(text);
      } else if (next == closer) {
        closer = 0;
        text.read();
      } else if (closer == 0 && (next == '[' || next == '(')) {
        closer = text.read() == '[' ? ']' : ')';
      } else {
        return true;
      }
    }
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
    return print(part);
  }
}
