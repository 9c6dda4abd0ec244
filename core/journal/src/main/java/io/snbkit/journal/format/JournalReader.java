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
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a journal once, holding only the updates that await their outcome. */
public final class JournalReader {
  /**
   * What a journal says beside its updates.
   *
   * @param sawOutage whether one of snbkit's connectors could not reach its server, or got no
   *     answer
   * @param backend the backend that acknowledged the updates, if the header names it
   * @param span the time from the first update that has a time to the last
   * @param refusedRepeat the first update that the backend refused because it had it already
   * @param start present if the run recorded its answers
   * @param sampled when the sample was written, unless the run was cut off before that
   */
  public record Summary(
      boolean sawOutage,
      Optional<BackendInfo> backend,
      Duration span,
      Optional<Update> refusedRepeat,
      Optional<RunStart> start,
      Optional<Instant> sampled,
      Optional<UpdateLookUp> lookUp) {}

  static final String REMEDY = "; use the journal as it was written";

  private final Path file;
  private final Consumer<SentUpdate> updates;
  private final @Nullable Consumer<SampledRead> reads;
  private final Map<Long, SentUpdate> open = new LinkedHashMap<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private Optional<BackendInfo> backend = Optional.empty();
  private Optional<RunStart> start = Optional.empty();
  private Optional<Instant> sampled = Optional.empty();
  private Optional<UpdateLookUp> lookUp = Optional.empty();
  private long acknowledged;
  private Optional<Update> refusedRepeat = Optional.empty();
  private boolean sawHeader;
  private boolean sawOutage;

  private JournalReader(
      Path file, Consumer<SentUpdate> updates, @Nullable Consumer<SampledRead> reads) {
    this.file = file;
    this.updates = updates;
    this.reads = reads;
  }

  /**
   * Streams the acknowledged updates in the order of their acknowledgements, and then those in
   * flight. Refused repeats are left out, and so is a torn last line.
   *
   * @throws InvalidArgumentException if any line but the last is damaged
   */
  public static Summary read(Path file, Consumer<SentUpdate> updates) {
    return new JournalReader(file, updates, null).read();
  }

  /** Also streams the recorded reads. */
  public static Summary read(Path file, Consumer<SentUpdate> updates, Consumer<SampledRead> reads) {
    return new JournalReader(file, updates, reads).read();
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
        if (reads == null && sawHeader && line.startsWith(AnswerLines.READ_START)) {
          continue;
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
          accept(json, number).ifPresent(updates);
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    if (!sawHeader) {
      throw new InvalidArgumentException(
          file + " is empty; name the journal that a run has written");
    }
    open.values().forEach(updates);
    return new Summary(
        sawOutage,
        backend,
        Duration.ofMillis(times.getCount() == 0 ? 0 : times.getMax() - times.getMin()),
        refusedRepeat,
        start,
        sampled,
        lookUp);
  }

  /** Returns the update that this line acknowledges. */
  private Optional<SentUpdate> accept(JsonNode json, long line) {
    try {
      if (!sawHeader) {
        JsonCodec.requireHeader(
            json, JournalWriter.FORMAT, JournalWriter.VERSION, "a journal" + REMEDY);
        sawHeader = true;
        backend =
            Optional.ofNullable(json.get("backend")).map(JsonCodec::write).map(JsonCodec::info);
        start = Optional.ofNullable(json.get("start")).map(AnswerLines::start);
      } else if (json.path("acknowledged").isIntegralNumber()) {
        SentUpdate sent = take(json.path("acknowledged").asLong());
        acknowledged++;
        return Optional.of(new SentUpdate(sent.number(), sent.update(), true, sent.sentMillis()));
      } else if (json.path("sent").isIntegralNumber()) {
        sent(json);
      } else if (json.path("failed").isIntegralNumber()) {
        // Other refusals also promise that nothing was written, but a crash can break that promise.
        if (json.path("code").asText().equals(ErrorCode.ALREADY_EXISTS.id())) {
          Update repeat = take(json.path("failed").asLong()).update();
          refusedRepeat = Optional.of(refusedRepeat.orElse(repeat));
        }
      } else if (json.has("outage")) {
        sawOutage = true;
      } else if (json.has("read")) {
        accept(AnswerLines.read(json));
      } else if (json.path("sampled").isIntegralNumber()) {
        sampled = Optional.of(Instant.ofEpochMilli(json.path("sampled").asLong()));
      } else if (json.has("lookedUp")) {
        lookUp = Optional.of(AnswerLines.lookUp(json));
      } else {
        throw new InvalidArgumentException("this is not a line of a journal" + REMEDY);
      }
      return Optional.empty();
    } catch (InvalidArgumentException e) {
      throw TextFiles.atLine(file, line, e.getMessage(), e);
    }
  }

  private void accept(SampledRead read) {
    if (read.acknowledgedBefore() > acknowledged) {
      throw new InvalidArgumentException(
          "this read follows %s acknowledgements, but there are only %s above%s"
              .formatted(read.acknowledgedBefore(), acknowledged, REMEDY));
    }
    if (reads != null) {
      reads.accept(read);
    }
  }

  private void sent(JsonNode json) {
    long number = json.path("sent").asLong();
    if (json.path("at").isIntegralNumber()) {
      times.accept(json.path("at").asLong());
    }
    SentUpdate sent = new SentUpdate(number, update(json), false, json.path("at").asLong());
    if (open.putIfAbsent(number, sent) != null) {
      throw new InvalidArgumentException("update %s is sent twice%s".formatted(number, REMEDY));
    }
  }

  /** Parses the fields {@code type} and {@code update}. */
  static Update update(JsonNode json) {
    OperationType type = OperationType.parse(json.path("type").asText());
    if (JsonCodec.operation(type, json.path("update")) instanceof Update update) {
      return update;
    }
    throw new InvalidArgumentException(type + " is not an update" + REMEDY);
  }

  private SentUpdate take(long number) {
    SentUpdate update = open.remove(number);
    if (update == null) {
      throw new InvalidArgumentException(
          "update %s has an outcome here, but no open 'sent' line above%s"
              .formatted(number, REMEDY));
    }
    return update;
  }
}
