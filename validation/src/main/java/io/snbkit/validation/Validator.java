package io.snbkit.validation;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Plays a validation file, which has been read through once and found well-formed. */
public final class Validator {
  private static final String BACKEND = "the backend";

  private final Path file;
  private final long lineCount;
  private final List<ValidationLine> firstUpdates;
  private final Set<OperationType> selected;
  private final int threads;

  private Validator(
      Path file,
      long lineCount,
      List<ValidationLine> firstUpdates,
      Set<OperationType> selected,
      int threads) {
    this.threads = threads;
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
    List<ValidationLine> updates = List.copyOf(firstUpdates.values());
    return new Validator(file, lines.get(), updates, EnumSet.allOf(OperationType.class), 1);
  }

  /** Compares only these types. Every update is still sent, since later answers depend on it. */
  public Validator only(Set<OperationType> types) {
    return new Validator(file, lineCount, firstUpdates, Set.copyOf(types), threads);
  }

  /**
   * Lets up to {@code count} of the reads between two updates run at once. The default is 1, as in
   * the LDBC driver. A right backend gives the same answers either way.
   */
  public Validator threads(int count) {
    Ranges.threads("threads", count);
    return new Validator(file, lineCount, firstUpdates, selected, count);
  }

  /**
   * Plays the file in order against a freshly loaded backend, which its updates change. A backend's
   * failure is part of the result and is not thrown. An interrupt ends the run with a doubt, and
   * the result holds the lines judged so far.
   */
  public ValidationResult run(Backend backend, Progress progress) {
    ValidationRun run = new ValidationRun(BACKEND, selected);
    if (run.start(BACKEND, backend, firstUpdates)) {
      AtomicLong done = new AtomicLong();
      try (FilePlayback playback = new FilePlayback(backend, run, threads)) {
        ValidationFormat.read(
            file,
            line -> {
              progress.update("Validating", done.incrementAndGet(), lineCount);
              boolean sent =
                  line.operation() instanceof Update || selected.contains(line.operation().type());
              return !sent || playback.play(line);
            });
        playback.finish();
      }
    }
    return run.result(file.toString());
  }
}
