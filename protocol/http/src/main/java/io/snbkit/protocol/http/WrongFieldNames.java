package io.snbkit.protocol.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/**
 * Names every field that a result lacks, and what it has in its place, so that one edit will do.
 */
final class WrongFieldNames {
  private static final int UNKNOWN_NAMES_SHOWN = 20;
  private static final int LONGEST_NAME = 60;

  /** These tests of likeness go from the surest to the loosest. */
  private static final List<BiPredicate<String, String>> LIKENESS =
      List.of(
          String::equals,
          (wanted, found) -> wanted.endsWith(found) || found.endsWith(wanted),
          (wanted, found) -> wanted.startsWith(found) || found.startsWith(wanted));

  private final Map<String, String> missing = new LinkedHashMap<>();
  private final Set<String> unknown = new LinkedHashSet<>();

  private WrongFieldNames() {}

  /** Describes a row or an array of rows, or returns nothing if no field is missing. */
  static Optional<String> in(JsonNode result, RecordSchema row) {
    WrongFieldNames names = new WrongFieldNames();
    names.visit(result, row, "result");
    if (names.missing.isEmpty()) {
      return Optional.empty();
    }
    String others =
        names.unknown.stream()
            .limit(UNKNOWN_NAMES_SHOWN)
            .map(WrongFieldNames::shown)
            .collect(Collectors.joining(", "));
    return Optional.of(
        String.join("; ", names.missing.values())
            + (others.isEmpty() ? "" : "; unknown fields: " + others));
  }

  private void visit(JsonNode json, RecordSchema schema, String path) {
    if (json.isObject()) {
      visitObject(json, schema, path);
    }
    for (int i = 0; json.isArray() && i < json.size(); i++) {
      if (json.get(i).isObject()) {
        visitObject(json.get(i), schema, path + "[" + i + "]");
      }
    }
  }

  private void visitObject(JsonNode object, RecordSchema schema, String path) {
    List<String> spare = new ArrayList<>();
    object.fieldNames().forEachRemaining(spare::add);
    spare.removeAll(schema.names());
    Map<String, String> found = new LinkedHashMap<>();
    for (BiPredicate<String, String> alike : LIKENESS) {
      for (String wanted : schema.names()) {
        List<String> fitting =
            spare.stream().filter(name -> alike.test(plain(wanted), plain(name))).toList();
        if (!object.has(wanted) && !found.containsKey(wanted) && fitting.size() == 1) {
          found.put(wanted, fitting.get(0));
          spare.remove(fitting.get(0));
        }
      }
    }
    unknown.addAll(spare);
    for (RecordField field : schema.fields()) {
      String place = path + "." + field.name();
      String name = found.getOrDefault(field.name(), field.name());
      if (!object.has(field.name())) {
        String instead = object.has(name) ? " (found %s)".formatted(shown(name)) : "";
        // Every row is likely to repeat the first one's mistake.
        missing.putIfAbsent(place.replaceAll("\\[[0-9]+]", ""), place + " is missing" + instead);
      }
      if (field.kind() == RecordField.ValueKind.RECORD) {
        visit(object.path(name), field.schema(), place);
      }
    }
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_. ]", "");
  }

  private static String shown(String name) {
    return Display.withoutControls(Display.cut(name, LONGEST_NAME));
  }
}
