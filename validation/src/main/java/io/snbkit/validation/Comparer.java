package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.operations.ComparisonReads;
import io.snbkit.validation.internal.operations.GraphExcerpt;
import io.snbkit.validation.internal.operations.LoadedGraphCheck;
import io.snbkit.validation.internal.operations.UpdateSample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Gives two backends the same seeded operations, and explains each difference. The parameters come
 * from the data set that both hold.
 *
 * <pre>{@code
 * ValidationResult result = Comparer.of(dataset).seed(7).run(target, against, Progress.NONE);
 * }</pre>
 */
public final class Comparer {
  private final Dataset dataset;
  private final long seed;
  private final int count;
  private final Set<OperationType> selected;
  private final boolean withUpdates;
  private final RunOptions options;

  private Comparer(
      Dataset dataset,
      long seed,
      int count,
      Set<OperationType> selected,
      boolean withUpdates,
      RunOptions options) {
    this.options = options;
    this.dataset = dataset;
    this.seed = seed;
    this.count = count;
    this.selected = selected;
    this.withUpdates = withUpdates;
  }

  /** Plans 1,500 operations of all 29 types, with seed 1. */
  public static Comparer of(Dataset dataset) {
    return new Comparer(
        dataset,
        1,
        Recorder.DEFAULT_COUNT,
        EnumSet.allOf(OperationType.class),
        true,
        RunOptions.DEFAULT);
  }

  /** Picks other reads. The updates depend only on the data set and the count. */
  public Comparer seed(long value) {
    return new Comparer(dataset, value, count, selected, withUpdates, options);
  }

  /** Sets the number of operations, of which up to a fifth are updates. */
  public Comparer count(int operations) {
    Ranges.require("count", operations, 1, Integer.MAX_VALUE);
    return new Comparer(dataset, seed, operations, selected, withUpdates, options);
  }

  /** Compares only these types. Every update is still sent, unless the run is read-only. */
  public Comparer only(Set<OperationType> types) {
    return new Comparer(dataset, seed, count, Set.copyOf(types), withUpdates, options);
  }

  /** Leaves the updates out, so that the backends stay as they are. */
  public Comparer readOnly() {
    return new Comparer(dataset, seed, count, selected, false, options);
  }

  /**
   * Sets the time limit, the lines to judge and who hears of mismatches. A line has the operation
   * that it has in the whole run with the same seed, count and types.
   */
  public Comparer options(RunOptions value) {
    return new Comparer(dataset, seed, count, selected, withUpdates, value);
  }

  /**
   * Runs on two freshly loaded backends, which the updates change. A backend's failure is part of
   * the result and is not thrown. An interrupt ends the run with a doubt, and the result holds the
   * lines judged so far.
   *
   * @param against the side whose answers are expected
   * @throws InvalidArgumentException if the data set cannot be read or has no updates to send, or
   *     if a chosen line is past the last one
   */
  public ValidationResult run(Backend target, Backend against, Progress progress) {
    List<OperationType> readTypes = new ArrayList<>(new TreeSet<>(selected));
    readTypes.removeAll(OperationType.Kind.UPDATE.types());
    readTypes.removeAll(options.without);
    List<Update> updates =
        withUpdates
            ? UpdateSample.of(dataset, count, "compare with --read-only", progress)
            : List.of();
    int lines = readTypes.isEmpty() ? Math.min(count, updates.size()) : count;
    long end = options.lines.last(lines, "the run");
    List<ValidationLine> schedule = spread(updates, lines);
    GraphExcerpt graph = GraphExcerpt.of(dataset, seed, progress);
    ComparisonReads reads = new ComparisonReads(dataset, graph, readTypes, seed);

    ComparisonRun sides =
        new ComparisonRun(
            target,
            against,
            selected,
            options,
            new ComparisonRun.Data(dataset, new LoadedGraphCheck(dataset, graph), schedule));
    boolean mayContinue = sides.start();
    Deque<ValidationLine> due = new ArrayDeque<>(schedule);
    for (long line = 1; mayContinue && line <= end; line++) {
      if (!due.isEmpty() && due.getFirst().number() == line) {
        Update update = (Update) due.removeFirst().operation();
        mayContinue = sides.update(line, update, holder -> reads.afterUpdate(update, holder));
      } else {
        mayContinue = sides.read(line, reads.next());
      }
      progress.update("Comparing", line, end);
    }
    return sides.result(lines);
  }

  /** Spreads the updates evenly over the lines. */
  private static List<ValidationLine> spread(List<Update> updates, int lines) {
    int sent = Math.min(updates.size(), lines);
    return IntStream.range(0, sent)
        .mapToObj(
            i -> new ValidationLine(1 + (long) i * lines / sent, updates.get(i), Done.INSTANCE))
        .toList();
  }
}
