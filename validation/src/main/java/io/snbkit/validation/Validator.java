package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.validation.CaseIndex;
import io.snbkit.driver.formats.validation.LineOrder;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.data.AnswerSample;
import io.snbkit.validation.internal.data.LikeShift;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Plays a validation file, which has been read through once and found well-formed. */
public final class Validator {
  private static final String BACKEND = "the backend";

  /** Holds what the first pass over the file found. */
  private record Contents(
      Path file, long lastLine, List<ValidationLine> firstUpdates, AnswerSample sample) {}

  private final Contents contents;
  private final Set<OperationType> selected;
  private final int threads;
  private final int readers;
  private final RunOptions options;

  private Validator(
      Contents contents,
      Set<OperationType> selected,
      int threads,
      int readers,
      RunOptions options) {
    this.contents = contents;
    this.selected = selected;
    this.threads = threads;
    this.readers = readers;
    this.options = options;
  }

  /**
   * Checks the file's form now, so that a bad line never costs a reload of the database.
   *
   * @throws InvalidArgumentException naming the line, if one cannot be read
   */
  public static Validator of(Path file) {
    LineOrder order = new LineOrder(file);
    AtomicLong lastLine = new AtomicLong();
    Map<OperationType, ValidationLine> firstUpdates = new LinkedHashMap<>();
    AnswerSample sample = new AnswerSample();
    ValidationFormat.read(
        file,
        line -> {
          order.require(line);
          lastLine.set(line.number());
          sample.add(line);
          if (line.operation() instanceof Update) {
            firstUpdates.putIfAbsent(line.operation().type(), line);
          }
          return true;
        });
    Contents contents =
        new Contents(file, lastLine.get(), List.copyOf(firstUpdates.values()), sample);
    return new Validator(contents, EnumSet.allOf(OperationType.class), 1, 1, RunOptions.DEFAULT);
  }

  /** Compares only these types. Every update is still sent, since later answers depend on it. */
  public Validator only(Set<OperationType> types) {
    return new Validator(contents, Set.copyOf(types), threads, readers, options);
  }

  /**
   * Lets up to {@code count} of the reads between two updates run at once. The default is 1, as in
   * the LDBC driver. A right backend gives the same answers either way.
   */
  public Validator threads(int count) {
    Ranges.threads("threads", count);
    return new Validator(contents, selected, count, readers, options);
  }

  /**
   * After the last line, sends reads of every type again from {@code count} threads at once: those
   * of one type with different parameters, and then all types together. That finds a backend which
   * is wrong only when calls overlap. The default is 1, which sends nothing again.
   */
  public Validator overlap(int count) {
    Ranges.threads("overlap", count);
    return new Validator(contents, selected, threads, count, options);
  }

  /**
   * Sets the time limit, the lines to judge and who hears of mismatches.
   *
   * @throws InvalidArgumentException if a chosen line is past the end of the file
   */
  public Validator options(RunOptions value) {
    value.lines.last(contents.lastLine, contents.file.toString());
    return new Validator(contents, selected, threads, readers, value);
  }

  /**
   * Plays the file in order against a freshly loaded backend, which its updates change. A backend's
   * failure is part of the result and is not thrown. An interrupt ends the run with a doubt, and
   * the result holds the lines judged so far.
   */
  public ValidationResult run(Backend backend, Progress progress) {
    Path file = contents.file;
    long end = options.lines.last(contents.lastLine, file.toString());
    RunBackend calls = new RunBackend(backend, "", options);
    ValidationRun run = newRun(calls);
    // A file without updates cannot spoil the backend, so it is surveyed at its first mismatch.
    if ((contents.firstUpdates.isEmpty() || run.dataFits())
        && run.start(BACKEND, calls.beforeTheLines(), updatesToLookFor())) {
      OverlapRound overlap = new OverlapRound(calls, run, readers);
      try (FilePlayback playback = new FilePlayback(calls, run, threads, overlap::observe)) {
        ValidationFormat.read(
            file,
            line -> {
              if (line.number() > end) {
                return false;
              }
              progress.update("Validating", line.number(), end);
              boolean sent =
                  line.operation() instanceof Update update
                      ? !run.holdsAlready(line.number(), update)
                      : run.compares(line.number(), line.operation());
              return !sent || playback.play(line);
            });
        if (playback.finish()) {
          overlap.play(progress);
        }
      }
    }
    return run.result(file.toString(), contents.lastLine);
  }

  private ValidationRun newRun(RunBackend calls) {
    Optional<Dataset> loaded = Optional.ofNullable(options.loaded);
    UpdateAdvice advice =
        loaded
            .map(data -> UpdateAdvice.of(data).justLoaded(true))
            .orElse(UpdateAdvice.WITHOUT_FILES);
    LikeShift likes = new LikeShift(contents.sample.firstUpdate(), loaded);
    return new ValidationRun(
        BACKEND,
        selected,
        options,
        CaseIndex.beside(contents.file, contents.lastLine),
        new RunDiagnosis(
            options,
            new FileChecks(contents.sample, calls.aboutTheData(), advice),
            likes,
            BACKEND,
            "the validation file"));
  }

  /** Returns every update before the first chosen line, and from there the first of each type. */
  private List<ValidationLine> updatesToLookFor() {
    long from = options.lines.first();
    if (from == 1) {
      return contents.firstUpdates;
    }
    List<ValidationLine> updates = new ArrayList<>();
    Set<OperationType> seen = EnumSet.noneOf(OperationType.class);
    ValidationFormat.read(
        contents.file,
        line -> {
          if (line.operation() instanceof Update
              && (line.number() < from || seen.add(line.operation().type()))) {
            updates.add(line);
          }
          return seen.size() < contents.firstUpdates.size();
        });
    return updates;
  }
}
