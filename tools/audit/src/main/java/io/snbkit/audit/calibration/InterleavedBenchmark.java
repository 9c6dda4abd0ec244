package io.snbkit.audit.calibration;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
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
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/**
 * Times calls that follow each other without a pause. The contenders take short turns in a shuffled
 * order, so that a change in the machine's speed meets all of them.
 */
public final class InterleavedBenchmark implements AutoCloseable {
  private static final Duration TURN = Duration.ofMillis(100);
  private static final int TURNS_PER_WARM_UP_ROUND = 4;
  // The code counts as warm once the compilers take less than this share of the time.
  private static final double QUIET_JIT_SHARE = 0.03;
  // HotSpot may wait for 15,000 calls before it optimises a method.
  private static final int WARM_CALLS = 20_000;

  private final List<Contender> contenders;
  private final List<Integer> threadCounts;
  private final Map<Contender, List<Contender.Caller>> callers = new HashMap<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Futures.daemons("snbkit-calibrate"));
  private final Random order = new Random(1);
  private final List<Histogram> timesByThread = new ArrayList<>();

  public InterleavedBenchmark(List<Contender> contenders, List<Integer> threadCounts) {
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
      long roundStart = System.nanoTime();
      long jitBefore = jitMillis();
      for (Contender contender : contenders) {
        // Most turns use one thread, which leaves the compilers a core.
        turn(contender, new Score(contender.name(), Collections.max(threadCounts)));
        for (int i = 1; i < TURNS_PER_WARM_UP_ROUND; i++) {
          turn(contender, requireNonNull(scores.get(contender)));
        }
      }
      warm =
          (jitMillis() - jitBefore) * 1e6 < QUIET_JIT_SHARE * (System.nanoTime() - roundStart)
              && scores.values().stream().allMatch(score -> score.calls() >= WARM_CALLS);
      progress.update(
          "Warming up, seconds", (System.nanoTime() - start) / 1_000_000_000, Progress.UNKNOWN);
    }
    return warm;
  }

  private long jitMillis() {
    Stream<PeerProcess> servers = contenders.stream().map(Contender::server).distinct();
    return PeerProcess.ownJitMillis() + servers.mapToLong(PeerProcess::jitMillis).sum();
  }

  /**
   * Gives each contender this much time at each number of threads. Once each has had a turn, an
   * interrupt ends the benchmark with the scores so far.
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
    List<CompletableFuture<Long>> running = new ArrayList<>();
    for (int i = 0; i < score.threads; i++) {
      Contender.Caller caller = own.get(i);
      Histogram times = timesByThread.get(i);
      running.add(supplyAsync(() -> callUntil(start + TURN.toNanos(), caller, times), threads));
    }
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
    int index = 0;
    long after;
    try {
      do {
        long before = System.nanoTime();
        boolean right = caller.call(index++);
        after = System.nanoTime();
        times.recordValue(after - before);
        wrong += right ? 0 : 1;
      } while (after - end < 0);
    } catch (IOException e) {
      throw PeerProcess.lost(e);
    }
    return wrong;
  }

  private static long cpuNanos(ProcessHandle process) {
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
