package io.snbkit.validation.internal.data;

import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import io.snbkit.validation.internal.answers.Answer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A person or a message as an answer shows it. No update changes what a sighting holds.
 *
 * @param text a person's name, or a message's content
 * @param date when it was created, if the answer says so
 */
record Sighting(VertexKey key, String text, @Nullable Instant date) {
  /** Every time zone is a whole number of these from UTC. */
  private static final long ZONE_STEP_MILLIS = Duration.ofMinutes(15).toMillis();

  /** Shorter texts, such as "ok" and the names of photos, recur under one id in other graphs. */
  private static final int TELLING_LENGTH = 32;

  private static final List<String> PERSON_IDS =
      List.of("personid", "friendid", "replyauthorid", "moderatorid", "originalpostauthorid");
  private static final List<String> MESSAGE_IDS = List.of("messageid", "commentid");
  private static final List<String> PERSON_DATES = List.of("creationdate", "friendcreationdate");
  private static final List<String> MESSAGE_DATES =
      List.of("messagecreationdate", "commentcreationdate");

  /** Lists what a read's rows show. A row has at most one person and one message. */
  static List<Sighting> in(Operation<?> read, List<?> rows) {
    List<Sighting> all = new ArrayList<>();
    Map<String, Object> asked = fields(read);
    for (Object row : rows) {
      // IS1 and IS4 do not repeat the id, and IC1 does not repeat the first name.
      List<Map<String, Object>> both = List.of(fields(row), asked);
      if (both.get(0).get("lastname") instanceof String last
          && first(both, PERSON_IDS) instanceof Long id) {
        String name = first(both, List.of("firstname")) + " " + last;
        Instant date = (Instant) first(both.subList(0, 1), PERSON_DATES);
        all.add(new Sighting(new VertexKey(VertexKey.Kind.PERSON, id), name, date));
      }
      if (both.get(0).get("content") instanceof String content
          && first(both, MESSAGE_IDS) instanceof Long id) {
        Instant date = (Instant) first(both.subList(0, 1), MESSAGE_DATES);
        all.add(new Sighting(new VertexKey(VertexKey.Kind.MESSAGE, id), content, date));
      }
    }
    return all;
  }

  /** Returns what a short read shows of its own person or message. */
  static Optional<Sighting> of(VertexKey key, Answer lookedUp) {
    return in(key.lookup().orElseThrow(), lookedUp.rows()).stream().findFirst();
  }

  private static Map<String, Object> fields(Object record) {
    Map<String, Object> values = new HashMap<>();
    for (RecordField field : RecordSchema.of(record.getClass()).fields()) {
      String name = field.name().toLowerCase(Locale.ROOT);
      for (String ending : List.of("firstname", "lastname", "content")) {
        name = name.endsWith(ending) ? ending : name;
      }
      values.put(name, field.get(record));
    }
    return values;
  }

  private static @Nullable Object first(List<Map<String, Object>> owners, List<String> names) {
    for (Map<String, Object> owner : owners) {
      for (String name : names) {
        if (owner.containsKey(name)) {
          return owner.get(name);
        }
      }
    }
    return null;
  }

  boolean isMessage() {
    return key.kind() == VertexKey.Kind.MESSAGE;
  }

  /**
   * Tells whether both are one vertex, even if a backend gets a part of it wrong. The date will do,
   * in any time zone, and so will the id with the text, unless a short text comes with another day.
   */
  boolean resembles(Sighting other) {
    if (key.kind() != other.key.kind()) {
      return false;
    }
    boolean sameText = key.equals(other.key) && text.equals(other.text);
    if (date == null || other.date == null) {
      return sameText;
    }
    Duration apart = Duration.between(date, other.date).abs();
    return apart.toDays() == 0
        ? sameText || apart.toMillis() % ZONE_STEP_MILLIS == 0
        : sameText && (!isMessage() || text.length() >= TELLING_LENGTH);
  }

  String describe() {
    return Display.value(text) + (date == null ? "" : " of " + date);
  }
}
