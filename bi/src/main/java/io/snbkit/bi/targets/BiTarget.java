package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendInfo;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A database with the statements of the BI workload. One thread calls it at a time.
 *
 * <p>Each call fails with an {@code SnbException}. If the calling thread is interrupted, or the
 * time limit passes, the call cancels its statement and fails; an interruption stays set. The times
 * that it returns leave out snbkit's own preparation of files and conversion of rows.
 */
public interface BiTarget extends AutoCloseable {
  /** An answer, and how long the database took to give all of it. */
  record TimedAnswer(Answer answer, Duration time) {}

  /**
   * What a target shares with the reference: the same statements, on DuckDB. A comparison of the
   * two cannot test these parts.
   *
   * @param reads the queries whose reads and precomputations are the same
   * @param writes whether all else is the same: the load, the batches and the count
   */
  record ReferenceParts(Set<BiQuery> reads, boolean writes) {
    public static final ReferenceParts NONE = new ReferenceParts(Set.of(), false);
  }

  /** Returns what the database says of itself. */
  BackendInfo describe();

  /** Returns the queries that have a file. */
  Set<BiQuery> implemented();

  default ReferenceParts referenceParts() {
    return ReferenceParts.NONE;
  }

  /** Throws if {@link #apply} could not work, so that a caller need not load the graph first. */
  default void requireBatches(BiDataset data) {}

  /** Replaces any earlier BI graph with the data set's snapshot, and returns the time. */
  Duration load(BiDataset data, Progress progress);

  /** Applies a day's inserts and then its deletes, and returns the time. */
  Duration apply(BiDataset data, LocalDate day);

  /**
   * Runs the precomputations, and returns the time of each in their order. It is called after every
   * batch, and after the load if the snapshot is to be read.
   */
  Map<BiQuery, Duration> precompute();

  TimedAnswer read(Read read);

  /**
   * Runs the reads one after the other, at less cost for each than {@link #read}. The answers are
   * passed on in order, on this thread, and never while a read runs. A failure is that of the first
   * read without an answer.
   */
  default void readEach(List<Read> reads, Consumer<TimedAnswer> answers) {
    reads.forEach(read -> answers.accept(read(read)));
  }

  /** Returns the sizes that the database can count, which may be none. */
  Map<RowCount, Long> counts();

  @Override
  void close();
}
