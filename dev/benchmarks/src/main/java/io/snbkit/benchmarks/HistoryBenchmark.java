package io.snbkit.benchmarks;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.history.History;
import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.history.RecordedTransaction;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transactions;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times the history checker on 100,000 and 1,000,000 transactions in turn. A check is one long pass
 * that users run once, so the first, cold one is shown too. So is one of the longer history in
 * real-time order.
 */
public final class HistoryBenchmark {
  private static final int SHORT = 100_000;
  private static final int LONG = 10 * SHORT;
  private static final int ROUNDS = 5;

  private HistoryBenchmark() {}

  public static void main(String[] args) throws IOException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Generator.SAMPLE.write(scratch.path, Progress.NONE);
      Transactions engine = Backends.open("embedded:" + scratch.path).transactions().orElseThrow();
      System.out.printf(
          "%-15s %9s %9s %10s %6s %9s  %s%n",
          "Seconds", "first", SHORT, LONG, "ratio", "real time", "anomalies");
      for (Isolation isolation : engine.transactionInfo().isolations()) {
        measure(
            isolation,
            SimulatedHistory.of(engine, isolation, SHORT),
            SimulatedHistory.of(engine, isolation, LONG));
      }
    }
  }

  private static void measure(
      Isolation isolation, List<RecordedTransaction> shorter, List<RecordedTransaction> longer) {
    double first = seconds(shorter, Order.NONE);
    double[] shorts = new double[ROUNDS];
    double[] longs = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      shorts[round] = seconds(shorter, Order.NONE);
      longs[round] = seconds(longer, Order.NONE);
    }
    Map<String, TestVerdict> verdicts = HistoryChecker.check(longer);
    verdicts.values().removeIf(verdict -> verdict.outcome() == Outcome.PREVENTED);
    System.out.printf(
        Locale.ROOT,
        "%-15s %9.2f %9.2f %10.2f %6.1f %9.2f  %s%n",
        isolation,
        first,
        median(shorts),
        median(longs),
        median(longs) / median(shorts),
        seconds(longer, Order.REAL_TIME),
        verdicts.keySet());
  }

  private static double seconds(List<RecordedTransaction> history, Order order) {
    System.gc();
    long start = System.nanoTime();
    HistoryChecker.check(History.of(history), order);
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
