package io.snbkit.validation;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** A validation file that has been read through once and found well-formed. */
public final class Validator {
  private final Path file;
  private final long lineCount;
  private final List<ValidationLine> firstUpdates;
  private final Set<OperationType> selected;

  private Validator(
      Path file, long lineCount, List<ValidationLine> firstUpdates, Set<OperationType> selected) {
    this.file = file;
    this.lineCount = lineCount;
    this.firstUpdates = firstUpdates;
    this.selected = selected;
  }

  /**
   * Checks the file's form now, so that a bad line never costs a reload of the database.
   *
   * @throws InvalidArgumentException naming the line, if one cannot be read
   */
  public static Validator of(Path file) {
    AtomicLong lines = new AtomicLong();
    Map<OperationType, ValidationLine> firstUpdates = new LinkedHashMap<>();
    ValidationFormat.read(
        file,
        line -> {
          lines.incrementAndGet();
          if (line.operation() instanceof Update) {
            firstUpdates.putIfAbsent(line.operation().type(), line);
          }
          return true;
        });
    return new Validator(
        file, lines.get(), List.copyOf(firstUpdates.values()), EnumSet.allOf(OperationType.class));
  }

  /** Compares only these types. Every update is still sent, since later answers depend on it. */
  public Validator only(Set<OperationType> types) {
    return new Validator(file, lineCount, firstUpdates, Set.copyOf(types));
  }

  /**
   * Plays the file, in order and on one thread, against a freshly loaded backend, which its updates
   * change. A backend's failure is part of the result and is not thrown.
   */
  public ValidationResult run(Backend backend, Progress progress) {
    ValidationRun run = new ValidationRun(backend, selected);
    if (run.start(firstUpdates)) {
      AtomicLong done = new AtomicLong();
      ValidationFormat.read(
          file,
          line -> {
            boolean goOn = run.play(line);
            progress.update("Validating", done.incrementAndGet(), lineCount);
            return goOn;
          });
    }
    return run.result(file);
  }
}
