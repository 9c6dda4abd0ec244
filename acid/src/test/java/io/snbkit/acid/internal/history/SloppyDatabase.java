package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Makes up small histories that are right, or nearly so. Commits land a little out of their time,
 * snapshots lag, and now and then a read or a list goes its own way. Nothing is lost.
 */
final class SloppyDatabase {
  private static final int LISTS = 2;
  private static final int CLIENTS = 3;

  private record Attempt(RecordedTransaction record, boolean lands, long[] landings) {}

  private final Random random;
  private final List<Attempt> attempts = new ArrayList<>();
  private long elements;

  private SloppyDatabase(Random random) {
    this.random = random;
  }

  static List<RecordedTransaction> history(Random random, boolean finalRead) {
    SloppyDatabase database = new SloppyDatabase(random);
    long[] clocks = new long[CLIENTS];
    for (int count = random.nextInt(2, 6); count > 0; count--) {
      int client = random.nextInt(CLIENTS);
      long start = clocks[client] + random.nextInt(4);
      clocks[client] = start + random.nextInt(1, 5);
      database.attempt(client, start, clocks[client]);
    }
    List<RecordedTransaction> history = new ArrayList<>();
    database.attempts.forEach(attempt -> history.add(database.withReads(attempt)));
    if (finalRead) {
      List<Access> reads =
          LongStream.range(0, LISTS)
              .mapToObj(list -> new Access(list, null, database.at(list, 99_999).toArray(), 0))
              .toList();
      history.add(new RecordedTransaction(0, Ending.COMMITTED, true, 90, 91, reads));
    }
    return history;
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private void attempt(long client, long start, long end) {
    List<Access> steps = new ArrayList<>();
    for (int count = random.nextInt(1, 4); count > 0; count--) {
      long list = random.nextInt(LISTS);
      steps.add(
          random.nextBoolean()
              ? new Access(list, ++elements, null, 0)
              : new Access(list, null, new long[0], 0));
    }
    Ending ending = oneIn(6) ? Ending.UNKNOWN : oneIn(8) ? Ending.ABORTED : Ending.COMMITTED;
    boolean lands = ending == Ending.COMMITTED || (ending == Ending.UNKNOWN && !oneIn(3));
    // A tick of the clients' clock has a hundred landing times.
    long landing = 100 * end + (oneIn(4) ? random.nextInt(-800, 800) : 0);
    long[] landings =
        LongStream.range(0, LISTS)
            .map(list -> landing + (oneIn(15) ? random.nextInt(-500, 500) : 0))
            .toArray();
    RecordedTransaction record =
        new RecordedTransaction(
            attempts.size() + 1, client, null, ending, false, start, end, steps);
    attempts.add(new Attempt(record, lands, landings));
  }

  private RecordedTransaction withReads(Attempt attempt) {
    RecordedTransaction one = attempt.record();
    long snapshot = attempt.landings()[0] - (oneIn(2) ? random.nextInt(600) : 0);
    List<Access> steps = new ArrayList<>();
    for (Access step : one.steps()) {
      if (step.append() != null) {
        steps.add(step);
        continue;
      }
      long[] own = appends(steps, step.list()).toArray();
      long landing = attempt.landings()[(int) step.list()];
      long time = own.length > 0 && !oneIn(10) ? landing : snapshot;
      LongStream others = at(step.list(), oneIn(8) ? time + random.nextInt(-400, 400) : time);
      List<Long> mine = appends(one.steps(), step.list()).boxed().toList();
      long[] seen = others.filter(element -> !mine.contains(element)).toArray();
      // One element too few may give an intermediate read.
      LongStream shown = LongStream.of(seen).limit(Math.max(0, seen.length - (oneIn(20) ? 1 : 0)));
      long[] read = LongStream.concat(shown, LongStream.of(own)).toArray();
      steps.add(new Access(step.list(), null, read, 0));
    }
    return new RecordedTransaction(
        one.id(), one.client(), null, one.ending(), false, one.start(), one.end(), steps);
  }

  /** Returns a list as it was just before a time. A read before the end may be dirty. */
  private LongStream at(long list, long time) {
    boolean dirty = time < 9_000 && oneIn(20);
    return attempts.stream()
        .filter(one -> one.lands() || (dirty && one.record().ending() == Ending.ABORTED))
        .filter(one -> one.landings()[(int) list] < time)
        .sorted(Comparator.comparingLong(one -> one.landings()[(int) list]))
        .flatMapToLong(one -> appends(one.record().steps(), list));
  }

  static LongStream appends(List<Access> steps, long list) {
    return steps.stream()
        .filter(step -> step.list() == list && step.append() != null)
        .mapToLong(Access::append);
  }
}
