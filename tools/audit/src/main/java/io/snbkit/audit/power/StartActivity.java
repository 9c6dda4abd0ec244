package io.snbkit.audit.power;

import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Sees when a start command has finished its work. A server may answer long before that, while the
 * command goes on to load it, and a command that stays in the foreground never ends.
 */
final class StartActivity {
  private static final Duration WINDOW = Duration.ofMillis(1500);
  private static final Duration IDLE_CPU = WINDOW.dividedBy(20);

  /** Some servers are never idle, and a load would have made the disk grow within this time. */
  private static final Duration WITHOUT_GROWTH = Duration.ofSeconds(30);

  private final ScratchDisk disk;

  StartActivity(ScratchDisk disk) {
    this.disk = disk;
  }

  void awaitRest() {
    long leastFree = Long.MAX_VALUE;
    Deadline patience = Deadline.after(WITHOUT_GROWTH);
    Map<ProcessHandle, Duration> before = cpuTimes();
    while (!before.isEmpty() && !patience.hasPassed()) {
      Futures.sleep(WINDOW);
      Map<ProcessHandle, Duration> now = cpuTimes();
      if (now.keySet().equals(before.keySet())
          && sum(now).minus(sum(before)).compareTo(IDLE_CPU) < 0
          && now.keySet().stream().noneMatch(StartActivity::isShortSleep)) {
        return;
      }
      long free = disk.folder().toFile().getFreeSpace();
      if (free < leastFree) {
        leastFree = free;
        patience = Deadline.after(WITHOUT_GROWTH);
      }
      before = now;
    }
  }

  private Map<ProcessHandle, Duration> cpuTimes() {
    return disk.users.started().stream()
        .collect(
            Collectors.toMap(
                process -> process,
                process -> process.info().totalCpuDuration().orElse(Duration.ZERO)));
  }

  private static Duration sum(Map<ProcessHandle, Duration> times) {
    return times.values().stream().reduce(Duration.ZERO, Duration::plus);
  }

  /** A script sleeps for seconds to wait for its server, and for longer only to stay alive. */
  private static boolean isShortSleep(ProcessHandle process) {
    ProcessHandle.Info info = process.info();
    return info.command().orElse("").endsWith("/sleep")
        && String.join(" ", info.arguments().map(List::of).orElse(List.of()))
            .matches("[12]?[0-9](\\.[0-9]+)?s?");
  }
}
