package io.snbkit.mutants;

import static java.util.Comparator.comparing;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.limits.RequestLimits;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.text.Collator;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Sorts an answer by a wrong rule before its limit applies. Rows that the wrong rule leaves tied
 * come in the reverse of the right order, since a database may give them in any.
 */
final class OrderMutants {
  private static final Comparator<Object> IGNORED = (one, other) -> 0;
  private static final Comparator<Object> BY_CODE_POINT =
      comparing(text -> ((String) text).codePoints().toArray(), Arrays::compare);

  /** A sort key. The catalogue does not hold these, so they come from the specification. */
  private record SortKey(RecordField field, boolean descending) {
    Comparator<Object> by(Comparator<Object> values) {
      return comparing(field::get, descending ? values.reversed() : values);
    }

    @SuppressWarnings("unchecked") // A key is a number, a date or a text.
    Comparator<Object> right() {
      return by(
          field.kind() == RecordField.ValueKind.TEXT
              ? BY_CODE_POINT
              : (one, other) -> ((Comparable<Object>) one).compareTo(other));
    }
  }

  private final OperationType type;
  private final List<SortKey> keys;
  private final Optional<RecordField> limit;

  OrderMutants(OperationType type) {
    this.type = type;
    OperationSchema schema = OperationSchema.of(type);
    List<String> names = schema.row().names();
    keys =
        keyNames(type).stream()
            .map(
                key ->
                    new SortKey(
                        schema.row().fields().get(names.indexOf(key.replace("-", ""))),
                        key.startsWith("-")))
            .toList();
    limit = schema.parameter(OperationSchema.LIMIT);
  }

  /** A minus marks a descending key. IC5's second key, the forum's id, is not in its rows. */
  private static List<String> keyNames(OperationType type) {
    return switch (type) {
      case IC1 -> List.of("distanceFromPerson", "friendLastName", "friendId");
      case IC2, IC9, IS2 -> List.of("-messageCreationDate", "messageId");
      case IC3 -> List.of("-count", "personId");
      case IC4, IC6 -> List.of("-postCount", "tagName");
      case IC5 -> List.of("-postCount");
      case IC7 -> List.of("-likeCreationDate", "personId");
      case IC8 -> List.of("-commentCreationDate", "commentId");
      case IC10 -> List.of("-commonInterestScore", "personId");
      case IC11 -> List.of("organizationWorkFromYear", "personId", "-organizationName");
      case IC12 -> List.of("-replyCount", "personId");
      case IC14 -> List.of("-pathWeight");
      case IS3 -> List.of("-friendshipCreationDate", "personId");
      case IS7 -> List.of("-commentCreationDate", "replyAuthorId");
      default -> throw new IllegalArgumentException(type + " has one row");
    };
  }

  static List<Mutant> all() {
    return Mutant.READS.stream()
        .filter(type -> OperationSchema.of(type).returnsList())
        .flatMap(type -> new OrderMutants(type).mutants().stream())
        .toList();
  }

  /** Returns the order that the mutants depart from. */
  Comparator<Object> rightOrder() {
    return keys.stream().map(SortKey::right).reduce(IGNORED, Comparator::thenComparing);
  }

  private List<Mutant> mutants() {
    List<Mutant> all = new ArrayList<>();
    for (SortKey key : keys) {
      String name = "." + key.field().name() + ": ";
      all.add(sorting(name + "reversed", with(key, key.right().reversed())));
      all.add(sorting(name + "ignored", with(key, IGNORED)));
      wrongComparisons(key.field())
          .forEach((how, values) -> all.add(sorting(name + how, with(key, key.by(values)))));
      if (limit.isPresent()) {
        all.add(choosing(name + "ignored at the limit", with(key, IGNORED)));
      }
    }
    SortKey last = keys.get(keys.size() - 1);
    for (RecordField field : OperationSchema.of(type).row().fields()) {
      if (!field.isList() && keys.stream().noneMatch(key -> key.field() == field)) {
        Comparator<Object> other = new SortKey(field, false).right();
        all.add(
            type == OperationType.IC5
                ? sorting(": ties by " + field.name(), rightOrder().thenComparing(other))
                : sorting(": last key replaced by " + field.name(), with(last, other)));
      }
    }
    if (type == OperationType.IC5) {
      all.add(
          Mutant.answering(
              "order IC5: ties reversed",
              type,
              (right, read) ->
                  cut(
                      read,
                      Damages.reversed(everyRow(right, read)).stream()
                          .sorted(rightOrder())
                          .toList())));
    }
    return all;
  }

  private static Map<String, Comparator<Object>> wrongComparisons(RecordField field) {
    Map<String, Comparator<Object>> all = new LinkedHashMap<>();
    switch (field.kind()) {
      case TEXT -> {
        all.put("by a locale", Collator.getInstance(Locale.US));
        all.put("in any case", comparing(String.class::cast, String.CASE_INSENSITIVE_ORDER));
        all.put("by UTF-16 units", comparing(String.class::cast));
        all.put(
            "by 16 characters",
            comparing(text -> TextDamages.firstCharacters((String) text, 16), BY_CODE_POINT));
      }
      case DATE -> {
        all.put("as text", comparing(String::valueOf));
        all.put("by the second", comparing(date -> ((Instant) date).getEpochSecond()));
        all.put("by the day", comparing(date -> ((Instant) date).truncatedTo(ChronoUnit.DAYS)));
      }
      default -> {
        all.put("as text", comparing(String::valueOf));
        if (field.kind() == RecordField.ValueKind.LONG) {
          all.put("as double", comparing(number -> ((Number) number).doubleValue()));
        }
        if (field.kind() != RecordField.ValueKind.INT) {
          all.put("as int", comparing(number -> ((Number) number).intValue()));
        }
      }
    }
    return all;
  }

  private Comparator<Object> with(SortKey replaced, Comparator<Object> wrong) {
    return keys.stream()
        .map(key -> key == replaced ? wrong : key.right())
        .reduce(IGNORED, Comparator::thenComparing);
  }

  private Mutant sorting(String name, Comparator<Object> wrong) {
    return Mutant.answering(
        "order " + type + name,
        type,
        (right, read) -> cut(read, sorted(everyRow(right, read), wrong)));
  }

  /** The wrong order only chooses the rows, which then come in the right one. */
  private Mutant choosing(String name, Comparator<Object> wrong) {
    return Mutant.answering(
        "order " + type + name,
        type,
        (right, read) -> {
          List<?> rows = everyRow(right, read);
          List<?> chosen = cut(read, sorted(rows, wrong));
          return rows.stream().filter(row -> chosen.stream().anyMatch(one -> one == row)).toList();
        });
  }

  /** Rows that the keys themselves leave tied keep their order, which is no mistake. */
  private List<?> sorted(List<?> rows, Comparator<Object> wrong) {
    return rows.stream().sorted(wrong.thenComparing(rightOrder().reversed())).toList();
  }

  private List<?> everyRow(Backend right, Operation<?> read) {
    Object unlimited =
        limit.map(one -> RecordDamages.with(read, one, RequestLimits.MAX_ROW_LIMIT)).orElse(read);
    return (List<?>) right.execute((Operation<?>) unlimited);
  }

  private List<?> cut(Operation<?> read, List<?> rows) {
    return limit.isEmpty() ? rows : Damages.first(rows, (Integer) limit.get().get(read));
  }
}
