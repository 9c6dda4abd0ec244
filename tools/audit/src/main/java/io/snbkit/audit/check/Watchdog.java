package io.snbkit.audit.check;

import io.snbkit.files.process.ProcessTree;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Runs a job on a thread of its own, and gives it up when one of its calls hangs or after Ctrl-C. A
 * thread that reads from a socket notices no interrupt, so only another thread can go on.
 *
 * <p>A call is only noted, and stays on its caller's thread. The benchmark's times therefore hold
 * no hand-over.
 */
final class Watchdog {
  private static final long POLL_MILLIS = 100;

  private static final Duration TIME_TO_STOP = Duration.ofSeconds(4);
  private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);

  /** Two calls are never equal, however alike they are. */
  private static final class Call {
    final Supplier<String> name;
    final Duration limit;
    final Deadline deadline;
    final Optional<OperationType> read;

    Call(Supplier<String> name, Duration limit, Optional<OperationType> read) {
      this.read = read;
      this.name = name;
      this.limit = limit;
      deadline = Deadline.after(limit);
    }
  }

  private final Duration timeout;
  private final Set<Call> calls = ConcurrentHashMap.newKeySet();
  private final Set<Backend> opened = ConcurrentHashMap.newKeySet();
  private final Set<OperationType> hungReads = ConcurrentHashMap.newKeySet();

  /** A backend may queue the reads that come at once, so none is late while others end. */
  private volatile Deadline nextRead;

  Watchdog(Duration timeout) {
    this.timeout = timeout;
    nextRead = Deadline.after(timeout);
  }

  /** Returns the types of the reads that have cost a step its verdict. Later steps do without. */
  Set<OperationType> hungReads() {
    return Set.copyOf(hungReads);
  }

  /**
   * Runs the job, and throws what it throws.
   *
   * @throws UnavailableException if a call hangs or this thread is interrupted
   */
  void run(Runnable job) {
    Futures.requireNotInterrupted();
    calls.clear();
    FutureTask<Boolean> task = new FutureTask<>(job, true);
    Thread worker = Futures.daemons("snbkit-check").newThread(task);
    worker.start();
    try {
      for (worker.join(POLL_MILLIS); worker.isAlive(); worker.join(POLL_MILLIS)) {
        for (Call call : calls) {
          if (call.deadline.hasPassed() && (call.read.isEmpty() || nextRead.hasPassed())) {
            call.read.ifPresent(hungReads::add);
            giveUp(worker);
            throw new UnavailableException(
                "%s did not end within %s s; if it is only slow, raise --timeout"
                    .formatted(call.name.get(), call.limit.toSeconds()));
          }
        }
      }
    } catch (InterruptedException e) {
      giveUp(worker);
      throw Futures.interrupted(e);
    }
    Futures.await(task);
  }

  /** Closing a backend ends the programs that it has started, and frees its files and locks. */
  private void giveUp(Thread worker) {
    worker.interrupt();
    ProcessTree.await(() -> !worker.isAlive(), TIME_TO_STOP);
    List<Backend> left = List.copyOf(opened);
    opened.clear();
    Thread closer = Futures.daemons("snbkit-close").newThread(() -> left.forEach(Backend::close));
    closer.start();
    ProcessTree.await(() -> !closer.isAlive(), TIME_TO_CLOSE);
  }

  <T> T call(String name, Supplier<T> work) {
    return call(() -> name, timeout, work);
  }

  <T> T call(Supplier<String> name, Duration limit, Supplier<T> work) {
    return call(new Call(name, limit, Optional.empty()), work);
  }

  private <T> T call(Call call, Supplier<T> work) {
    calls.add(call);
    try {
      return work.get();
    } finally {
      if (call.read.isPresent()) {
        nextRead = Deadline.after(timeout);
      }
      calls.remove(call);
    }
  }

  /** Watches a backend's calls. The ACID suite limits those of its transactions itself. */
  Backend watch(Backend backend) {
    opened.add(backend);
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return backend;
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        Optional<OperationType> read =
            operation instanceof Update ? Optional.empty() : Optional.of(operation.type());
        return call(
            new Call(() -> Display.cut(Display.operation(operation)), timeout, read),
            () -> backend.execute(operation));
      }

      @Override
      public BackendInfo info() {
        return call("the request for the backend's name", backend::info);
      }

      @Override
      public Optional<UpdateProbe> updateProbe() {
        return backend
            .updateProbe()
            .map(probe -> update -> call("a probe", () -> probe.probe(update)));
      }

      @Override
      public void close() {
        call(
            "closing the backend",
            () -> {
              backend.close();
              return opened.remove(backend);
            });
      }
    };
  }
}
