package io.snbkit.workload.runner;

import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.planning.ReadSchedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of the reading threads: each takes the next complex read, and runs its chain too. */
final class ReadWorkers {
  /** A short read has no simulated time, and the log shows this value instead. */
  private static final long UNSCHEDULED = -1;

  private final ReadSchedule schedule;
  private final ShortReads shortReads = new ShortReads();
  private long left;

  ReadWorkers(Mix mix) {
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

  void work(WorkerGroup workers) {
    for (ReadSchedule.Read read = take(); read != null && !workers.isStopped(); read = take()) {
      long due = workers.awaitDue(read.time());
      long time = read.time();
      Operation<?> next = read.operation();
      List<OperationType> chain = read.shortReads();
      for (int step = 0; next != null && !workers.isStopped(); step++) {
        WorkerGroup.Answer answer = workers.execute(next, due, time);
        next = shortReads.after(answer.result(), step < chain.size() ? chain.get(step) : null);
        due = answer.end();
        time = UNSCHEDULED;
      }
    }
  }
}
