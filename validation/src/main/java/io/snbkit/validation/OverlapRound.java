package io.snbkit.validation;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;

/**
 * Sends reads again after a file's last line, many at once. A file has few reads between two
 * updates, and seldom two of one type, so playing it on threads would not make those overlap.
 *
 * <p>Only reads that the backend answers rightly alone, after the last update, take part. Nothing
 * changes the graph from then on, so their answers are known exactly.
 */
final class OverlapRound {
  private static final int FEWEST_READS_OF_A_TYPE = 8;

  /** Later updates change the answers of some lines, so more are kept than are needed. */
  private static final int CANDIDATES_PER_READ = 2;

  /** A narrow race needs many calls, so the passes go on for this part of the lines' time. */
  private static final int PARTS_OF_THE_TIME = 4;

  private static final Duration LONGEST_REPETITION = Duration.ofSeconds(10);

  private final RunBackend backend;
  private final ValidationRun run;
  private final int readers;
  private final int readsOfAType;
  private final long startNanos = System.nanoTime();

  /** Holds the latest lines of each type that were right, the newest first. */
  private final Map<OperationType, Deque<AnswerPair>> candidates =
      new EnumMap<>(OperationType.class);

  private final SortedMap<Long, AnswerPair> wrong = new TreeMap<>();
  private long lastUpdate;
  private long judged;

  /** Is set once a read has hung or the backend is gone, after which no more are sent. */
  private volatile boolean broken;

  OverlapRound(RunBackend backend, ValidationRun run, int readers) {
    this.backend = backend;
    this.run = run;
    this.readers = readers;
    readsOfAType = Math.max(FEWEST_READS_OF_A_TYPE, readers);
  }

  /** Takes note of a line that was sent. */
  void observe(AnswerPair pair) {
    if (pair.operation() instanceof Update) {
      lastUpdate = pair.line();
    } else if (readers > 1 && pair.difference().isEmpty()) {
      Deque<AnswerPair> own =
          candidates.computeIfAbsent(pair.operation().type(), type -> new ArrayDeque<>());
      // A swap shows only between reads whose answers differ.
      own.removeIf(other -> Objects.equals(other.expected().result(), pair.expected().result()));
      own.addFirst(pair);
      if (own.size() > CANDIDATES_PER_READ * readsOfAType) {
        own.removeLast();
      }
    }
  }

  /** Runs the round, and gives the run what it has found, even after an interrupt. */
  void play(Progress progress) {
    if (candidates.isEmpty()) {
      return;
    }
    Duration share = Duration.ofNanos((System.nanoTime() - startNanos) / PARTS_OF_THE_TIME);
    Deadline end = Deadline.after(Collections.min(List.of(share, LONGEST_REPETITION)));
    ExecutorService pool = Executors.newFixedThreadPool(readers, Futures.daemons("snbkit-reader"));
    List<List<AnswerPair>> types = List.of();
    try {
      if (backend.afterTheLines().info().name().contains(InstanceIds.ONE_CALL_AT_A_TIME)) {
        run.overlapped(new ValidationResult.Overlap(1, 0, 0));
        return;
      }
      types = stillRight(progress);
      Random order = new Random(0);
      boolean again = !types.isEmpty();
      while (again) {
        pass(types, order, pool, progress);
        again = wrong.isEmpty() && !end.hasPassed();
      }
    } catch (SnbException e) {
      run.stop("stopped after the last line, in the concurrent reads: " + e.getMessage());
    } finally {
      pool.shutdownNow();
    }
    run.overlapped(new ValidationResult.Overlap(readers, judged, judged == 0 ? 0 : types.size()));
    for (AnswerPair pair : wrong.values()) {
      if (!run.addConcurrentMismatch(pair)) {
        break;
      }
    }
  }

  /** Returns the reads of each type whose answers the later updates have left as they were. */
  private List<List<AnswerPair>> stillRight(Progress progress) {
    List<List<AnswerPair>> types = new ArrayList<>();
    for (Deque<AnswerPair> own : candidates.values()) {
      progress.update("Choosing concurrent reads", types.size() + 1, candidates.size());
      List<AnswerPair> right =
          own.stream()
              .filter(line -> line.line() > lastUpdate || isRightAlone(line))
              .limit(readsOfAType)
              .toList();
      if (!right.isEmpty()) {
        types.add(right);
      }
    }
    return types;
  }

  private boolean isRightAlone(AnswerPair line) {
    AnswerPair again = line.with(Answer.of(backend.at(line.line()), line.operation()));
    requireBackend(again);
    return again.difference().isEmpty();
  }

  private static void requireBackend(AnswerPair pair) {
    Futures.requireNotInterrupted();
    if (pair.actual().lost()) {
      throw Objects.requireNonNull(pair.actual().failure());
    }
  }

  /** Lets the reads of each type meet each other, and then those of all types. */
  private void pass(
      List<List<AnswerPair>> types, Random order, ExecutorService pool, Progress progress) {
    List<AnswerPair> all = new ArrayList<>();
    for (int type = 0; type < types.size(); type++) {
      progress.update("Reading concurrently", type, types.size());
      wave(types.get(type), pool);
      all.addAll(types.get(type));
    }
    Collections.shuffle(all, order);
    wave(all, pool);
  }

  /** Deals the reads to the threads, which start together. Too few for them all are repeated. */
  private void wave(List<AnswerPair> reads, ExecutorService pool) {
    Phaser start = new Phaser(readers);
    List<CompletableFuture<List<AnswerPair>>> threads =
        IntStream.range(0, readers)
            .mapToObj(first -> CompletableFuture.supplyAsync(() -> send(reads, first, start), pool))
            .toList();
    List<AnswerPair> answers = new ArrayList<>();
    threads.forEach(thread -> answers.addAll(Futures.awaitInterruptibly(thread)));
    for (AnswerPair pair : answers) {
      if (!pair.actual().lost()) {
        judged++;
        if (pair.withReplyTiesSorted().difference().isPresent()) {
          wrong.putIfAbsent(pair.line(), pair);
        }
      }
    }
    answers.forEach(OverlapRound::requireBackend);
  }

  private List<AnswerPair> send(List<AnswerPair> reads, int first, Phaser start) {
    List<AnswerPair> answers = new ArrayList<>();
    try {
      start.awaitAdvanceInterruptibly(start.arrive());
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
    for (int i = first; i < Math.max(reads.size(), readers) && !broken; i += readers) {
      AnswerPair line = reads.get(i % reads.size());
      Answer answer = Answer.of(backend.at(line.line(), readers), line.operation());
      answers.add(line.with(answer));
      if (answer.lost() || answer.timedOut() || Thread.currentThread().isInterrupted()) {
        broken = true;
      }
    }
    return answers;
  }
}
