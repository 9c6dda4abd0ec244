package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds the settings that a {@link Validator} and a {@link Comparer} share. It is immutable.
 *
 * <pre>{@code
 * Validator.of(file).options(RunOptions.DEFAULT.timeout(Duration.ofSeconds(10)).failFast());
 * }</pre>
 */
public final class RunOptions {
  /** Judges every line, and waits for each answer as long as it takes. */
  public static final RunOptions DEFAULT =
      new RunOptions(Set.of(), LineRanges.ALL, false, null, null, null);

  final Set<OperationType> without;
  final LineRanges lines;
  final boolean failFast;
  final @Nullable Duration timeout;
  final @Nullable RunListener listener;
  final @Nullable Dataset loaded;

  private RunOptions(
      Set<OperationType> without,
      LineRanges lines,
      boolean failFast,
      @Nullable Duration timeout,
      @Nullable RunListener listener,
      @Nullable Dataset loaded) {
    this.without = without;
    this.lines = lines;
    this.failFast = failFast;
    this.timeout = timeout;
    this.listener = listener;
    this.loaded = loaded;
  }

  /** Leaves these types unjudged. Such a read is never sent, but every update still is. */
  public RunOptions without(Set<OperationType> types) {
    return new RunOptions(Set.copyOf(types), lines, failFast, timeout, listener, loaded);
  }

  /**
   * Judges only these lines, as in {@code 17,40-45}. The updates before the last of them are sent
   * too, except for those before the first that the backend holds already.
   *
   * @throws InvalidArgumentException if the text has another form
   */
  public RunOptions lines(String ranges) {
    return new RunOptions(without, LineRanges.parse(ranges), failFast, timeout, listener, loaded);
  }

  /** Ends the run at its first mismatch. */
  public RunOptions failFast() {
    return new RunOptions(without, lines, true, timeout, listener, loaded);
  }

  /**
   * Limits the time of each call. A read that reaches the limit is cancelled and counts as a
   * mismatch. An update that does has an unknown outcome, which ends the run with a doubt. The
   * backend is then called on threads of its own.
   */
  public RunOptions timeout(Duration limit) {
    if (limit.toMillis() < 1) {
      throw new InvalidArgumentException(
          "the timeout is %s; give more than 0, or leave it out"
              .formatted(Figures.duration(limit)));
    }
    return new RunOptions(without, lines, failFast, limit, listener, loaded);
  }

  /**
   * Reports mismatches and slow calls at once. The backend is then called on threads of its own.
   */
  public RunOptions listener(RunListener value) {
    return new RunOptions(without, lines, failFast, timeout, value, loaded);
  }

  /**
   * Says that the caller has just loaded the backend with this data set. If the run does not fit
   * the data, it then looks for the cause in those files, and never advises a reload.
   */
  public RunOptions justLoaded(Dataset dataset) {
    return new RunOptions(without, lines, failFast, timeout, listener, dataset);
  }

  /** Tells whether the run is about single lines, whose rows the user wants to see. */
  boolean isFocused() {
    return failFast || !lines.isAll();
  }

  void notice(String text) {
    if (listener != null) {
      listener.notice(text);
    }
  }
}
