package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.validation.ValidationFileWriter;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.operations.RecordingReads;
import io.snbkit.validation.internal.operations.UpdateSample;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes a validation file that the official driver reads, from a backend's answers. The same data
 * set, count and answers give the same file.
 */
public final class Recorder {
  /** A recording or a comparison has this many operations, unless it is told otherwise. */
  public static final int DEFAULT_COUNT = 1500;

  private final Dataset dataset;
  private final int count;
  private final boolean withUpdates;

  private Recorder(Dataset dataset, int count, boolean withUpdates) {
    this.dataset = dataset;
    this.count = count;
    this.withUpdates = withUpdates;
  }

  /** Plans a file of 1,500 lines, with updates. */
  public static Recorder of(Dataset dataset) {
    return new Recorder(dataset, DEFAULT_COUNT, true);
  }

  /** Sets the number of lines. From 29 on, they hold every type that the data set allows. */
  public Recorder count(int lines) {
    Ranges.require("count", lines, 1, Integer.MAX_VALUE);
    return new Recorder(dataset, lines, withUpdates);
  }

  /** Leaves the updates out, so that the file can be played any number of times. */
  public Recorder readOnly() {
    return new Recorder(dataset, count, false);
  }

  /**
   * Runs the operations on a freshly loaded backend. An existing file is replaced only on success.
   *
   * @return the number of lines of each type
   * @throws SnbException if an operation fails, or the backend already holds the updates
   */
  public Map<OperationType, Long> record(Backend backend, Path file, Progress progress) {
    RecordingReads reads = new RecordingReads(dataset);
    List<Update> updates =
        withUpdates
            ? UpdateSample.of(dataset, count, "record a read-only file", progress)
            : List.of();
    Set<OperationType> seen = EnumSet.noneOf(OperationType.class);
    UpdateFinder finder = new UpdateFinder(backend);
    for (Update update : updates) {
      if (seen.add(update.type()) && finder.isApplied(update)) {
        throw new AlreadyExistsException(
            "the database already holds the first %s of this data set's updates; %s"
                .formatted(update.type(), UpdateAdvice.of(dataset).forHeld(update, backend)));
      }
    }
    return ValidationFileWriter.replace(file, out -> write(backend, reads, updates, out, progress));
  }

  private Map<OperationType, Long> write(
      Backend backend, RecordingReads reads, List<Update> updates, Writer out, Progress progress)
      throws IOException {
    Map<OperationType, Long> lines = new EnumMap<>(OperationType.class);
    int sent = 0;
    for (long line = 1; line <= count; line++) {
      // The updates are spread evenly, each as early as it can be.
      boolean updateIsDue = sent < updates.size() && (long) sent * count < line * updates.size();
      Operation<?> operation = updateIsDue ? updates.get(sent++) : reads.next();
      Object result;
      try {
        result = ValidationFileWriter.addLine(operation, backend, out);
      } catch (SnbException e) {
        throw operation instanceof Update update ? UpdateAdvice.of(dataset).explain(update, e) : e;
      }
      if (operation instanceof Update update) {
        reads.afterUpdate(update, backend);
      } else {
        reads.afterRead(operation, result);
      }
      lines.merge(operation.type(), 1L, Long::sum);
      progress.update("Recording", line, count);
    }
    return Collections.unmodifiableMap(lines);
  }
}
