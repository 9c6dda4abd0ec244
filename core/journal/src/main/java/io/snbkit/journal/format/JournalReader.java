package io.snbkit.journal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads a journal once, holding only the updates that await their outcome. */
public final class JournalReader {
  /** What the caller of an update learnt. */
  public enum Outcome {
    /** The caller was told that the update is committed. */
    ACKNOWLEDGED,
    /** The caller got no answer or an error, so the update may be present or absent. */
    IN_FLIGHT
  }

  /**
   * What a journal says beside its updates.
   *
   * @param sawOutage whether one of snbkit's connectors could not reach its server, or got no
   *     answer
   * @param backend the backend that acknowledged the updates, if the header names it
   * @param span the time from the first update that has a time to the last
   */
  public record Summary(boolean sawOutage, Optional<BackendInfo> backend, Duration span) {}

  private static final String REMEDY = "; use the journal as it was written";

  private final Path file;
  private final BiConsumer<Update, Outcome> sink;
  private final Map<Long, Update> open = new LinkedHashMap<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private Optional<BackendInfo> backend = Optional.empty();
  private boolean sawHeader;
  private boolean sawOutage;

  private JournalReader(Path file, BiConsumer<Update, Outcome> sink) {
    this.file = file;
    this.sink = sink;
  }

  /**
   * Streams the acknowledged updates, and then those in flight. Refused repeats are left out, and
   * so is a torn last line.
   *
   * @throws InvalidArgumentException if any line but the last is damaged
   */
  public static Summary read(Path file, BiConsumer<Update, Outcome> sink) {
    return new JournalReader(file, sink).read();
  }

  private Summary read() {
    long tornLine = 0;
    long number = 0;
    try (BufferedReader in = TextFiles.open(file)) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        number++;
        if (line.isBlank()) {
          continue;
        }
        if (tornLine > 0) {
          throw TextFiles.atLine(
              file, tornLine, "this line is damaged, and only the last may be" + REMEDY, null);
        }
        JsonNode json = JsonCodec.treeOrMissing(line.getBytes(UTF_8));
        if (json.isMissingNode() && sawHeader) {
          // A tear leaves no closing brace on an outcome, which is never nested.
          if (line.matches("\\{\"acknowledged\"[^{\\x00]*}")) {
            throw TextFiles.atLine(file, number, "this line is damaged" + REMEDY, null);
          }
          tornLine = number;
          // The object may be whole, with only zeros in place of what followed it.
          json =
              JsonCodec.treeOrMissing(line.substring(0, line.lastIndexOf('}') + 1).getBytes(UTF_8));
        }
        if (!json.isMissingNode() || !sawHeader) {
          accept(json, number).ifPresent(update -> sink.accept(update, Outcome.ACKNOWLEDGED));
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    if (!sawHeader) {
      throw new InvalidArgumentException(
          file + " is empty; name the journal that a run has written");
    }
    open.values().forEach(update -> sink.accept(update, Outcome.IN_FLIGHT));
    return new Summary(
        sawOutage,
        backend,
        Duration.ofMillis(times.getCount() == 0 ? 0 : times.getMax() - times.getMin()));
  }

  /** Returns the update that this line acknowledges. */
  private Optional<Update> accept(JsonNode json, long line) {
    try {
      if (!sawHeader) {
        JsonCodec.requireHeader(
            json, JournalWriter.FORMAT, JournalWriter.VERSION, "a journal" + REMEDY);
        sawHeader = true;
        backend =
            Optional.ofNullable(json.get("backend")).map(JsonCodec::write).map(JsonCodec::info);
      } else if (json.path("acknowledged").isIntegralNumber()) {
        return Optional.of(take(json.path("acknowledged").asLong()));
      } else if (json.path("sent").isIntegralNumber()) {
        sent(json);
      } else if (json.path("failed").isIntegralNumber()) {
        // Other refusals also promise that nothing was written, but a crash can break that promise.
        if (json.path("code").asText().equals(ErrorCode.ALREADY_EXISTS.id())) {
          take(json.path("failed").asLong());
        }
      } else if (json.has("outage")) {
        sawOutage = true;
      } else {
        throw new InvalidArgumentException("this is not a line of a journal" + REMEDY);
      }
      return Optional.empty();
    } catch (InvalidArgumentException e) {
      throw TextFiles.atLine(file, line, e.getMessage(), e);
    }
  }

  private void sent(JsonNode json) {
    OperationType type = OperationType.parse(json.path("type").asText());
    long number = json.path("sent").asLong();
    if (json.path("at").isIntegralNumber()) {
      times.accept(json.path("at").asLong());
    }
    if (!(JsonCodec.operation(type, json.path("update")) instanceof Update update)) {
      throw new InvalidArgumentException(type + " is not an update" + REMEDY);
    }
    if (open.putIfAbsent(number, update) != null) {
      throw new InvalidArgumentException("update %s is sent twice%s".formatted(number, REMEDY));
    }
  }

  private Update take(long number) {
    Update update = open.remove(number);
    if (update == null) {
      throw new InvalidArgumentException(
          "update %s has an outcome here, but no open 'sent' line above%s"
              .formatted(number, REMEDY));
    }
    return update;
  }
}
