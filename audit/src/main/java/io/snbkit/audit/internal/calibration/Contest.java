package io.snbkit.audit.internal.calibration;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Futures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/**
 * Calls back to back. The contenders take short turns in a shuffled order, so that a change in the
 * machine's speed meets all of them.
 */
public final class Contest implements AutoCloseable {
  private static final Duration TURN = Duration.ofMillis(100);
  private static final int WARM_UP_TURNS_PER_LOOK = 4;
  // The share of the time that the compilers may still take once the code counts as warm.
  private static final double QUIET_JIT_SHARE = 0.03;
  // HotSpot optimises a method only after 15,000 calls at the latest.
  private static final int WARM_CALLS = 20_000;

  private final List<Contender> contenders;
  private final List<Integer> threadCounts;
  private final Map<Contender, List<Contender.Caller>> callers = new HashMap<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Futures.daemons("snbkit-contest"));
  private final Random order = new Random(1);
  private final List<Histogram> timesByThread = new ArrayList<>();

  public Contest(List<Contender> contenders, List<Integer> threadCounts) {
    this.contenders = contenders;
    this.threadCounts = threadCounts;
  }

  /** Calls until the compilers of all processes rest. Returns whether they did within the limit. */
  public boolean warmUp(Duration limit, Progress progress) {
    long start = System.nanoTime();
    Map<Contender, Score> scores = new HashMap<>();
    contenders.forEach(one -> scores.put(one, new Score(one.name(), 1)));
    // Whatever the limit, no first call is timed: it opens a connection and loads classes.
    contenders.forEach(one -> turn(one, new Score(one.name(), Collections.max(threadCounts))));
    boolean warm = false;
    while (!warm && System.nanoTime() - start < limit.toNanos()) {
      long lookStart = System.nanoTime();
      long jitBefore = jitMillis();
      for (Contender contender : contenders) {
        // Mostly on one thread, which leaves the compilers a core.
        turn(contender, new Score(contender.name(), Collections.max(threadCounts)));
        for (int i = 1; i < WARM_UP_TURNS_PER_LOOK; i++) {
          turn(contender, requireNonNull(scores.get(contender)));
        }
      }
      warm =
          (jitMillis() - jitBefore) * 1e6 < QUIET_JIT_SHARE * (System.nanoTime() - lookStart)
              && scores.values().stream().allMatch(score -> score.calls() >= WARM_CALLS);
      progress.update(
          "Warming up, seconds", (System.nanoTime() - start) / 1_000_000_000, Progress.UNKNOWN);
    }
    return warm;
  }

  private long jitMillis() {
    return Peer.ownJitMillis()
        + contenders.stream().map(Contender::server).distinct().mapToLong(Peer::jitMillis).sum();
  }

  /**
   * Gives each contender this much time at each number of threads. Once each has had a turn, an
   * interrupt ends the contest with the scores so far.
   */
  public List<Score> run(Duration each, Progress progress) {
    Map<Score, Contender> entries = new LinkedHashMap<>();
    for (int count : threadCounts) {
      contenders.forEach(one -> entries.put(new Score(one.name(), count), one));
    }
    List<Map.Entry<Score, Contender>> round = new ArrayList<>(entries.entrySet());
    long rounds = Math.max(1, each.dividedBy(TURN));
    for (long done = 1; done <= rounds; done++) {
      Collections.shuffle(round, order);
      try {
        round.forEach(entry -> turn(entry.getValue(), entry.getKey()));
      } catch (SnbException e) {
        // Ctrl-C also ends the server, whose loss may be noticed a moment before the interrupt.
        LockSupport.parkNanos(TURN.toNanos());
        if (done == 1 || !Thread.currentThread().isInterrupted()) {
          throw e;
        }
        break;
      }
      progress.update("Measuring, rounds", done, rounds);
    }
    return List.copyOf(entries.keySet());
  }

  private void turn(Contender contender, Score score) {
    List<Contender.Caller> own = callers.computeIfAbsent(contender, unused -> new ArrayList<>());
    while (own.size() < score.threads) {
      own.add(contender.callers().get());
    }
    while (timesByThread.size() < score.threads) {
      timesByThread.add(Score.histogram());
    }
    timesByThread.forEach(Histogram::reset);
    ProcessHandle server = contender.server().handle();
    long clientCpu = cpuNanos(ProcessHandle.current());
    long serverCpu = cpuNanos(server);
    long start = System.nanoTime();
    List<CompletableFuture<Long>> running =
        IntStream.range(0, score.threads)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> callUntil(start + TURN.toNanos(), own.get(i), timesByThread.get(i)),
                        threads))
            .toList();
    long wrong = running.stream().mapToLong(Futures::awaitInterruptibly).sum();
    long wall = System.nanoTime() - start;
    clientCpu = cpuNanos(ProcessHandle.current()) - clientCpu;
    serverCpu = cpuNanos(server) - serverCpu;
    Histogram all = timesByThread.get(0);
    timesByThread.subList(1, score.threads).forEach(all::add);
    score.add(all, wrong, wall, clientCpu, serverCpu);
  }

  /** Returns the number of wrong answers. */
  private static long callUntil(long end, Contender.Caller caller, Histogram times) {
    long wrong = 0;
    int turn = 0;
    long after;
    try {
      do {
        long before = System.nanoTime();
        boolean right = caller.call(turn++);
        after = System.nanoTime();
        times.recordValue(after - before);
        wrong += right ? 0 : 1;
      } while (after - end < 0);
    } catch (IOException e) {
      throw Peer.lost(e);
    }
    return wrong;
  }

  public static long cpuNanos(ProcessHandle process) {
    return process
        .info()
        .totalCpuDuration()
        .orElseThrow(
            () -> new UnavailableException("the system does not tell the CPU time of a process"))
        .toNanos();
  }

  @Override
  public void close() throws IOException {
    threads.shutdownNow();
    for (Contender.Caller caller : callers.values().stream().flatMap(List::stream).toList()) {
      caller.close();
    }
  }
}
