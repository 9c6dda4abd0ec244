package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Progress;

/** Reports the progress of a step by its rows, whose total is not known. */
final class RowCounter {
  private static final int ROWS_PER_REPORT = 8192;

  private final Progress progress;
  private String step = "";
  private long rows;

  RowCounter(Progress progress) {
    this.progress = progress;
  }

  void start(String next) {
    step = next + ", row";
    rows = 0;
    progress.update(step, 0, Progress.UNKNOWN);
  }

  void count() {
    if ((++rows & (ROWS_PER_REPORT - 1)) == 0) {
      progress.update(step, rows, Progress.UNKNOWN);
    }
  }

  void finish() {
    progress.update(step, rows, rows);
  }
}
