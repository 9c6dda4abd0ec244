package io.snbkit.journal.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;

/** The subject of a benchmark run, beside the driver's result files, which have no room for it. */
public final class SubjectFile {
  /** Its name is the run's, a hyphen, and this. */
  public static final String SUFFIX = "subject.json";

  /** The system property by which {@code snbkit driver} asks a connector for a copy. */
  public static final String COPY_PROPERTY = "snbkit.subjectFile";

  public static final String FORMAT = "snbkit-subject";

  private static final int VERSION = 1;

  private SubjectFile() {}

  public static void write(Path file, ResultSubject subject) {
    ObjectNode json =
        JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("formatVersion", VERSION);
    json.set(ResultSubject.FIELD, subject.toJson());
    TextFiles.write(file, json.toPrettyString() + "\n");
  }

  /**
   * Reads the file, which may be compressed, if it is there.
   *
   * @throws InvalidArgumentException if it is damaged, or of a later version
   */
  public static Optional<ResultSubject> read(Path file) {
    return PackedFiles.find(file).map(SubjectFile::parse);
  }

  private static ResultSubject parse(Path file) {
    String remedy = "; restore the file, or remove it";
    JsonNode json;
    try (BufferedReader in = TextFiles.open(file)) {
      json = JsonCodec.treeOrMissing(in.lines().collect(Collectors.joining()).getBytes(UTF_8));
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    try {
      JsonCodec.requireHeader(json, FORMAT, VERSION, "a run's subject" + remedy);
    } catch (InvalidArgumentException e) {
      throw TextFiles.atLine(file, 1, e.getMessage(), e);
    }
    return ResultSubject.in(json)
        .orElseThrow(() -> new InvalidArgumentException(file + " holds no subject" + remedy));
  }

  /**
   * Whether an operation that started then was of the subject's run. The driver replaces only its
   * own files, so a run with another {@code Db} can leave an earlier subject in place.
   */
  public static boolean spans(ResultSubject subject, Instant operation) {
    return !operation.isBefore(subject.started())
        && subject.ended().filter(end -> !operation.isAfter(end)).isPresent();
  }
}
