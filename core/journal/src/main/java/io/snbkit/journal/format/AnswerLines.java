package io.snbkit.journal.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Spells and parses what a journal holds for the judging of answers. */
final class AnswerLines {
  static final String READ_START = "{\"read\":";

  private AnswerLines() {}

  static String of(SampledRead read) {
    return READ_START
        + "\"%s\",\"at\":%s,\"micros\":%s,\"acknowledgedBefore\":%s,\"sentBefore\":%s,\"afterRun\":%s,\"parameters\":%s,\"rows\":%s}"
            .formatted(
                read.operation().type(),
                read.beganMillis(),
                read.micros(),
                read.acknowledgedBefore(),
                read.sentBefore(),
                read.afterRun(),
                JsonCodec.ascii(read.operation()),
                JsonCodec.ascii(read.rows()));
  }

  static SampledRead read(JsonNode line) {
    OperationType type = OperationType.parse(line.path("read").asText());
    Operation<?> operation = JsonCodec.operation(type, line.path("parameters"));
    JsonNode rows = line.path("rows");
    if (operation instanceof Update || !rows.isArray()) {
      throw new InvalidArgumentException("this is not a read with its rows" + JournalReader.REMEDY);
    }
    return new SampledRead(
        operation,
        JsonCodec.recordedRows(type, rows),
        count(line, "acknowledgedBefore"),
        count(line, "sentBefore"),
        count(line, "at"),
        count(line, "micros"),
        line.path("afterRun").asBoolean());
  }

  static String of(RunStart start) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("at", start.at())
            .put("skips", start.skips())
            .put("holdsUpdates", start.holdsUpdates());
    ArrayNode without = json.putArray("without");
    start.without().stream().sorted().forEach(type -> without.add(type.name()));
    return JsonCodec.ascii(json);
  }

  static RunStart start(JsonNode json) {
    Set<OperationType> without = EnumSet.noneOf(OperationType.class);
    json.path("without").forEach(type -> without.add(OperationType.parse(type.asText())));
    return new RunStart(
        count(json, "at"),
        json.path("skips").asBoolean(),
        json.path("holdsUpdates").asBoolean(),
        without);
  }

  static String of(UpdateLookUp lookUp) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("lookedUp", lookUp.at())
            .put("verified", lookUp.verified())
            .put("lost", lookUp.lost())
            .put("failure", lookUp.failure());
    ArrayNode losses = json.putArray("losses");
    for (UpdateLookUp.Loss loss : lookUp.losses()) {
      losses
          .addObject()
          .put("state", EnumNames.id(loss.found().state()))
          .put("detail", loss.found().detail())
          .put("type", loss.update().type().name())
          .set("update", JsonCodec.toTree(loss.update()));
    }
    return JsonCodec.ascii(json);
  }

  static UpdateLookUp lookUp(JsonNode line) {
    List<UpdateLookUp.Loss> losses = new ArrayList<>();
    for (JsonNode loss : line.path("losses")) {
      Presence.State state =
          EnumNames.parse(Presence.State.class, loss.path("state").asText(), Map.of());
      Presence found = new Presence(state, loss.path("detail").asText());
      losses.add(new UpdateLookUp.Loss(JournalReader.update(loss), found));
    }
    return new UpdateLookUp(
        count(line, "lookedUp"),
        count(line, "verified"),
        count(line, "lost"),
        losses,
        line.path("failure").asText());
  }

  private static long count(JsonNode line, String field) {
    JsonNode value = line.path(field);
    if (!value.isIntegralNumber() || !value.canConvertToLong() || value.asLong() < 0) {
      throw new InvalidArgumentException(
          "%s is missing or is not a count%s".formatted(field, JournalReader.REMEDY));
    }
    return value.asLong();
  }
}
