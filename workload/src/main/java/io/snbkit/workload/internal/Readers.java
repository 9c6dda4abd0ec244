package io.snbkit.workload.internal;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of the reading threads: each takes the next complex read, and runs its chain too. */
final class Readers {
  /** In place of a simulated time, which a short read does not have. */
  private static final long UNSCHEDULED = -1;

  private final ReadSchedule schedule;
  private final ShortReads shortReads = new ShortReads();
  private long left;

  Readers(Mix mix) {
    schedule = new ReadSchedule(mix);
  }

  void skip(long complexReads) {
    for (long i = 0; i < complexReads; i++) {
      schedule.next();
    }
  }

  /** Allows this many more complex reads. */
  synchronized void allow(long complexReads) {
    left = complexReads;
  }

  private synchronized ReadSchedule.@Nullable Read take() {
    return left-- > 0 ? schedule.next() : null;
  }

  void work(Crew crew) {
    for (ReadSchedule.Read read = take(); read != null && !crew.isStopped(); read = take()) {
      long due = crew.awaitDue(read.time());
      long time = read.time();
      Operation<?> next = read.operation();
      List<OperationType> chain = read.shortReads();
      for (int step = 0; next != null && !crew.isStopped(); step++) {
        Crew.Answer answer = crew.execute(next, due, time);
        next = shortReads.after(answer.result(), step < chain.size() ? chain.get(step) : null);
        due = answer.end();
        time = UNSCHEDULED;
      }
    }
  }
}
