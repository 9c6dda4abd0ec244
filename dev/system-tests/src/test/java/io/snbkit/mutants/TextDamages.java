package io.snbkit.mutants;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What columns, encodings, parsers and escaping do to text. */
final class TextDamages {
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  static final List<Damage> ALL = all();

  private TextDamages() {}

  private static List<Damage> all() {
    List<Damage> all = new ArrayList<>();
    for (int size : List.of(16, 40, 64, 128, 255, 1024)) {
      all.add(text("cut at " + size + " characters", text -> firstCharacters(text, size)));
    }
    // The first three are the specification's sizes, taken for bytes.
    for (int size : List.of(80, 256, 2000, 4000)) {
      all.add(text("cut at " + size + " bytes", text -> firstBytes(text, size)));
    }
    all.add(text("leading spaces trimmed", String::stripLeading));
    all.add(text("trailing spaces trimmed", String::stripTrailing));
    all.add(replacing("inner spaces collapsed", "(?<=[^ ])  +(?=[^ ])", " "));
    all.add(text("no-break spaces made plain", text -> text.replace('\u00a0', ' ')));
    all.add(text("underscores made spaces", text -> text.replace('_', ' ')));
    all.add(text("in lower case", text -> text.toLowerCase(Locale.ROOT)));
    all.add(text("in upper case", text -> text.toUpperCase(Locale.ROOT)));

    all.add(text("Latin-1 only", text -> new String(text.getBytes(ISO_8859_1), ISO_8859_1)));
    all.add(replacing("BMP only", "[\\x{10000}-\\x{10ffff}]", "?"));
    all.add(text("decoded as Latin-1", text -> new String(text.getBytes(UTF_8), ISO_8859_1)));
    for (Normalizer.Form form : Normalizer.Form.values()) {
      all.add(text("normalised to " + form, text -> Normalizer.normalize(text, form)));
    }
    all.add(text("accents stripped", TextDamages::withoutAccents));

    addEscapes(all, "apostrophes", "'");
    addEscapes(all, "quotes", "\"");
    addEscapes(all, "backslashes", "\\");
    all.add(text("markup escaped", text -> text.replace("<", "&lt;").replace(">", "&gt;")));
    all.add(text("ampersands escaped", text -> text.replace("&", "&amp;")));
    all.add(replacing("markup stripped", "<[a-z/][^<>]*>", ""));
    all.add(text("entities decoded", text -> text.replace("&amp;", "&").replace("&lt;", "<")));
    all.add(text("decoded as a URL", text -> text.replace('+', ' ').replace("%20", " ")));
    all.add(replacing("cut at a comma", ",.*", ""));
    all.add(replacing("read as a number", "^0+(?=[0-9]+$)", ""));
    all.add(text("the word null read as no value", text -> text.equals("null") ? "" : text));
    return List.copyOf(all);
  }

  private static void addEscapes(List<Damage> all, String name, String sign) {
    all.add(text(name + " dropped", text -> text.replace(sign, "")));
    all.add(text(name + " doubled", text -> text.replace(sign, sign + sign)));
  }

  static String firstCharacters(String text, int size) {
    return text.codePointCount(0, text.length()) <= size
        ? text
        : text.substring(0, text.offsetByCodePoints(0, size));
  }

  private static String firstBytes(String text, int size) {
    if (text.length() * 3 <= size) {
      return text;
    }
    CharBuffer characters = CharBuffer.wrap(text);
    UTF_8.newEncoder().encode(characters, ByteBuffer.allocate(size), true);
    return text.substring(0, characters.position());
  }

  private static String withoutAccents(String text) {
    return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
  }

  private static Damage replacing(String name, String regex, String replacement) {
    Pattern pattern = Pattern.compile(regex);
    return text(name, text -> pattern.matcher(text).replaceAll(replacement));
  }

  private static Damage text(String name, UnaryOperator<String> change) {
    return Damage.of(String.class, name, change);
  }
}
