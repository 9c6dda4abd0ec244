package io.snbkit.benchmarks.targets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Compares our load with the first peer's. Each time is a whole command's, with its JVM's start,
 * but without the verification that only snbkit makes.
 */
final class LoadRows {
  private static final double TARGET = 5;

  private LoadRows() {}

  static void measure(Setup setup, List<Rival> rivals, TargetTable table)
      throws IOException, InterruptedException {
    if (rivals.isEmpty()) {
      table.needs("Load time", "--peer");
      return;
    }
    Rival rival = rivals.get(0);
    List<Double> theirs = new ArrayList<>();
    List<Double> ours = new ArrayList<>();
    for (int round = 0; round < setup.rounds(); round++) {
      // Ours goes first, since a database may go on writing after its load has returned.
      ours.add(Programs.load(Programs.SNBKIT, setup.data(), setup.store()).secondsUnverified());
      theirs.add(rival.load());
    }
    TargetTable.header("Load", "Seconds");
    TargetTable.row(rival.name, TargetTable.median(theirs));
    TargetTable.row("`snbkit load`", TargetTable.median(ours));
    table.atLeast("Load time, %s ÷ snbkit".formatted(rival.name), TARGET, theirs, ours);
  }
}
