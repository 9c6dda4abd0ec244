package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.validation.internal.ValidationFormat;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
  private final Dataset dataset;
  private final int count;
  private final boolean withUpdates;

  private Recorder(Dataset dataset, int count, boolean withUpdates) {
    this.dataset = dataset;
    this.count = count;
    this.withUpdates = withUpdates;
  }

  /** Records {@code count} lines. From 29 on, they hold every type that the data set allows. */
  public static Recorder of(Dataset dataset, int count) {
    if (count < 1) {
      throw new InvalidArgumentException("the count is %s; give 1 or more".formatted(count));
    }
    return new Recorder(dataset, count, true);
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
    ReadRota reads = new ReadRota(dataset);
    List<Update> updates = withUpdates ? UpdateSample.of(dataset, count) : List.of();
    if (withUpdates && updates.isEmpty()) {
      throw new InvalidArgumentException(
          "%s has no updates in updateStream_*.csv files; add them, or record a read-only file"
              .formatted(dataset.folder()));
    }
    requireFresh(backend, updates);
    return replace(file, out -> write(backend, reads, updates, out, progress));
  }

  /**
   * Runs these operations in order, and writes one line for each. An existing file is replaced only
   * on success.
   *
   * @throws SnbException if an operation fails
   */
  public static void record(List<? extends Operation<?>> operations, Backend backend, Path file) {
    replace(
        file,
        out -> {
          for (Operation<?> operation : operations) {
            out.write(ValidationFormat.format(operation, execute(backend, operation)) + "\n");
          }
          return operations.size();
        });
  }

  private interface Writing<T> {
    T to(Writer out) throws IOException;
  }

  private static <T> T replace(Path file, Writing<T> writing) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidArgumentException(file + " is a folder or a device; name a file");
    }
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    try {
      T written;
      try (BufferedWriter out = Files.newBufferedWriter(partial)) {
        written = writing.to(out);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      return written;
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    } finally {
      partial.toFile().delete();
    }
  }

  private static void requireFresh(Backend backend, List<Update> updates) {
    Set<OperationType> probed = EnumSet.noneOf(OperationType.class);
    for (Update update : updates) {
      if (probed.add(update.type()) && Freshness.holds(backend, update)) {
        throw new AlreadyExistsException(
            "the database already holds this data set's updates; " + Freshness.REMEDY);
      }
    }
  }

  private Map<OperationType, Long> write(
      Backend backend, ReadRota reads, List<Update> updates, Writer out, Progress progress)
      throws IOException {
    Map<OperationType, Long> lines = new EnumMap<>(OperationType.class);
    int sent = 0;
    for (long line = 1; line <= count; line++) {
      // The updates are spread evenly, each as early as it can be.
      boolean updateIsDue = sent < updates.size() && (long) sent * count < line * updates.size();
      Operation<?> operation = updateIsDue ? updates.get(sent++) : reads.next();
      Object result = execute(backend, operation);
      if (operation instanceof Update update) {
        reads.afterUpdate(update, backend);
      } else {
        reads.afterRead(operation, result);
      }
      out.write(ValidationFormat.format(operation, result) + "\n");
      lines.merge(operation.type(), 1L, Long::sum);
      progress.update("Recording", line, count);
    }
    return Collections.unmodifiableMap(lines);
  }

  private static Object execute(Backend backend, Operation<?> operation) {
    try {
      return backend.execute(operation);
    } catch (SnbException e) {
      throw e.code()
          .exception("%s failed: %s".formatted(Display.operation(operation), e.getMessage()), e);
    }
  }
}
