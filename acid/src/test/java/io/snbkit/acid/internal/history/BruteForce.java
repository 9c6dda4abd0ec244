package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Decides whether a level allows a small history, by trying every order of its commits. It knows
 * what each level lets a transaction see, and nothing of dependencies or cycles.
 */
final class BruteForce {
  enum Level {
    READ_UNCOMMITTED,
    READ_COMMITTED,
    SNAPSHOT,
    SERIALIZABLE
  }

  private final List<RecordedTransaction> history;
  private final Level level;
  private final Order order;
  private final List<RecordedTransaction> commits = new ArrayList<>();

  private BruteForce(List<RecordedTransaction> history, Level level, Order order) {
    this.history = history;
    this.level = level;
    this.order = order;
  }

  static boolean allows(List<RecordedTransaction> history, Level level, Order order) {
    return new BruteForce(history, level, order).canFinish();
  }

  /** A transaction with an unknown outcome may commit at any place, or never. */
  private boolean canFinish() {
    List<RecordedTransaction> left =
        history.stream()
            .filter(one -> one.ending() != Ending.ABORTED && !commits.contains(one))
            .toList();
    if (left.stream().allMatch(one -> one.ending() == Ending.UNKNOWN) && readsFitTheEnd()) {
      return true;
    }
    for (RecordedTransaction next : left) {
      if (left.stream().noneMatch(other -> precedes(other, next)) && canCommit(next)) {
        commits.add(next);
        if (canFinish()) {
          return true;
        }
        commits.remove(commits.size() - 1);
      }
    }
    return false;
  }

  /** At any level a read, without its aborted elements, is how the final list begins. */
  private boolean readsFitTheEnd() {
    List<RecordedTransaction> aborted =
        history.stream().filter(one -> one.ending() == Ending.ABORTED).toList();
    return commits.stream()
        .filter(one -> one.ending() == Ending.COMMITTED)
        .flatMap(one -> one.steps().stream())
        .filter(step -> step.read() != null)
        .allMatch(
            read -> {
              long[] kept =
                  LongStream.of(read.read())
                      .filter(seen -> appends(aborted, read.list()).noneMatch(one -> one == seen))
                      .toArray();
              return Arrays.equals(
                  kept, appends(commits, read.list()).limit(kept.length).toArray());
            });
  }

  private static LongStream appends(List<RecordedTransaction> writers, long list) {
    return writers.stream().flatMapToLong(one -> SloppyDatabase.appends(one.steps(), list));
  }

  private boolean precedes(RecordedTransaction one, RecordedTransaction other) {
    boolean inSession =
        one.client() != null && one.client().equals(other.client()) && one.id() < other.id();
    return one.ending() == Ending.COMMITTED
        && switch (order) {
          case NONE -> false;
          case SESSION -> inSession;
          case REAL_TIME -> inSession || one.end() < other.start();
        };
  }

  private boolean canCommit(RecordedTransaction next) {
    if (next.ending() == Ending.UNKNOWN) {
      return true;
    }
    int now = commits.size();
    return switch (level) {
      case READ_UNCOMMITTED -> true;
      case SERIALIZABLE -> reads(next).allMatch(step -> sees(next, step, now));
      case SNAPSHOT ->
          IntStream.rangeClosed(0, now)
              .filter(snapshot -> mayMiss(next, commits.subList(snapshot, now)))
              .anyMatch(snapshot -> reads(next).allMatch(step -> sees(next, step, snapshot)));
      // A transaction's append goes to the newest version, so a read after it must be of that one.
      case READ_COMMITTED ->
          reads(next)
              .allMatch(
                  step ->
                      IntStream.rangeClosed(own(next, step).count() > 0 ? now : 0, now)
                          .anyMatch(time -> sees(next, step, time)));
    };
  }

  /** A snapshot holds all that precedes it, and the first of two writers of a list wins. */
  private boolean mayMiss(RecordedTransaction next, List<RecordedTransaction> missed) {
    return missed.stream()
        .noneMatch(
            other ->
                precedes(other, next)
                    || next.steps().stream()
                        .filter(step -> step.append() != null)
                        .anyMatch(
                            step ->
                                SloppyDatabase.appends(other.steps(), step.list()).count() > 0));
  }

  private static IntStream reads(RecordedTransaction one) {
    return IntStream.range(0, one.steps().size()).filter(i -> one.steps().get(i).read() != null);
  }

  private static LongStream own(RecordedTransaction reader, int step) {
    return SloppyDatabase.appends(reader.steps().subList(0, step), reader.steps().get(step).list());
  }

  /** Tells whether a read is what the first {@code count} commits and its own appends give. */
  private boolean sees(RecordedTransaction reader, int step, int count) {
    Access read = reader.steps().get(step);
    LongStream committed = appends(commits.subList(0, count), read.list());
    return Arrays.equals(read.read(), LongStream.concat(committed, own(reader, step)).toArray());
  }
}
