package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.concurrent.Futures;
import java.util.List;

/** Runs the tasks of one step on every core, and reports each one that ends. */
public final class TrackedTasks {
  private final String step;
  private final Progress progress;
  private final int total;
  private int done;

  private TrackedTasks(String step, Progress progress, int total) {
    this.step = step;
    this.progress = progress;
    this.total = total;
  }

  public static void run(String step, Progress progress, List<Runnable> tasks) {
    TrackedTasks all = new TrackedTasks(step, progress, tasks.size());
    Futures.runOnEveryCore(
        "snbkit-load", tasks.stream().<Runnable>map(task -> () -> all.run(task)).toList());
  }

  /** The report before a task lets Ctrl-C and a full heap skip it. */
  private void run(Runnable task) {
    advance(0);
    task.run();
    advance(1);
  }

  private synchronized void advance(int tasks) {
    done += tasks;
    progress.update(step, done, total);
  }
}
