package io.snbkit.journal.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.sdk.BackendInfo;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;

/**
 * What a result is about. A text is empty where the command had no such thing, or could not learn
 * it.
 *
 * @param backend the name that the backend gave
 * @param instance as in {@link io.snbkit.sdk.BackendInfo}
 * @param unsynced whether the backend is known not to sync its commits
 * @param target how it was reached, without a password
 * @param dataset the fingerprint of the graph
 * @param firstUpdate a hash of the first update in the data set or the validation file. It ties the
 *     two together where the backend has no fingerprint of its graph.
 * @param input the names of the files that gave the operations
 * @param ended empty in the file of a run that is going on, or was killed
 * @param covered what was tested, for people to read
 */
public record ResultSubject(
    String backend,
    String instance,
    boolean unsynced,
    String target,
    String dataset,
    String firstUpdate,
    String input,
    String inputFingerprint,
    Instant started,
    Optional<Instant> ended,
    String covered) {
  /** The field of a result that holds its subject. */
  public static final String FIELD = "subject";

  /** What the backend said of itself, but for its operations. */
  public BackendInfo backendInfo() {
    return new BackendInfo(backend, Set.of(), instance, dataset, unsynced, "");
  }

  /** Returns this subject with another account of what was tested. */
  public ResultSubject covering(String tested) {
    return new ResultSubject(
        backend,
        instance,
        unsynced,
        target,
        dataset,
        firstUpdate,
        input,
        inputFingerprint,
        started,
        ended,
        tested);
  }

  public ObjectNode toJson() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("backend", backend)
        .put("instance", instance)
        .put("unsynced", unsynced)
        .put("target", target)
        .put("dataset", dataset)
        .put("firstUpdate", firstUpdate)
        .put("input", input)
        .put("inputFingerprint", inputFingerprint)
        .put("started", started.toString())
        .put("ended", ended.map(Instant::toString).orElse(null))
        .put("covered", covered);
  }

  /** Finds the subject in a result. A result without a sound one is about nothing that is known. */
  public static Optional<ResultSubject> in(JsonNode result) {
    JsonNode json = result.path(FIELD);
    return time(json.path("started"))
        .filter(started -> !json.path("ended").isTextual() || time(json.path("ended")).isPresent())
        .map(
            started ->
                new ResultSubject(
                    json.path("backend").asText(""),
                    json.path("instance").asText(""),
                    json.path("unsynced").asBoolean(),
                    json.path("target").asText(""),
                    json.path("dataset").asText(""),
                    json.path("firstUpdate").asText(""),
                    json.path("input").asText(""),
                    json.path("inputFingerprint").asText(""),
                    started,
                    time(json.path("ended")),
                    json.path("covered").asText("")));
  }

  private static Optional<Instant> time(JsonNode text) {
    try {
      return Optional.of(Instant.parse(text.asText("")));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
