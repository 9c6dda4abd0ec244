package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.lang.System.Logger.Level;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * Chooses the thread for a call. A hand-off costs more than a short read of an engine in memory, so
 * that stays on the event loop. Everything else leaves it, and updates never queue behind reads.
 */
final class Dispatcher implements AutoCloseable {
  /** Where a call's outcome goes, on whichever thread ran it. */
  interface Reply<T> {
    void succeed(T result);

    void fail(SnbException failure);
  }

  private static final System.Logger LOG = System.getLogger(Dispatcher.class.getName());
  // For threads that mostly wait. They start on demand and end when idle.
  private static final int WAITING_THREADS = 512;
  // More than the cores, so that a quick read need not wait for slow ones to end.
  private static final int COMPUTING_THREADS = 4 * Runtime.getRuntime().availableProcessors();

  private final Backend backend;
  private final ExecutorService reads;
  private final ExecutorService updates = pool(WAITING_THREADS);
  private final Executor shortReads;
  private final TransactionService transactions;
  private final ExecutorService transactionCalls;

  Dispatcher(Backend backend, ServerOptions options) {
    this.backend = backend;
    transactions = new TransactionService(backend, options);
    // Every open transaction may be waiting for a lock, and the call that frees it needs a thread.
    transactionCalls = pool(options.maxTransactions + WAITING_THREADS);
    reads = pool(backend.readsWithoutBlocking() ? COMPUTING_THREADS : WAITING_THREADS);
    shortReads = backend.readsWithoutBlocking() ? Runnable::run : reads;
  }

  private static ExecutorService pool(int threads) {
    return new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
  }

  /** {@code decode} runs on the calling thread, and may refuse the request. */
  void execute(OperationType type, Supplier<Operation<?>> decode, Reply<Object> reply) {
    Operation<?> operation;
    try {
      operation = decode.get();
    } catch (SnbException e) {
      reply.fail(e);
      return;
    }
    Executor executor =
        switch (type.kind()) {
          case SHORT_READ -> shortReads;
          case COMPLEX_READ -> reads;
          case UPDATE -> updates;
        };
    run(executor, () -> backend.execute(operation), reply);
  }

  /** Decodes too on the thread that runs the call. */
  <Q, R> void transaction(TransactionCall<Q, R> call, Supplier<Q> decode, Reply<R> reply) {
    run(transactionCalls, () -> transactions.answer(call, decode.get()), reply);
  }

  void probe(Supplier<Operation<?>> decode, Reply<Presence> reply) {
    run(
        reads,
        () ->
            backend
                .updateProbe()
                .orElseThrow(() -> new NotImplementedException("the backend has no update probe"))
                .probe((Update) decode.get()),
        reply);
  }

  void info(Reply<BackendInfo> reply) {
    run(reads, backend::info, reply);
  }

  private static <T> void run(Executor executor, Supplier<T> call, Reply<T> reply) {
    try {
      executor.execute(
          () -> {
            try {
              reply.succeed(requireNonNull(call.get(), "its result is null"));
            } catch (Throwable thrown) {
              if (!(thrown instanceof SnbException)) {
                LOG.log(Level.ERROR, "A call failed unexpectedly", thrown);
              }
              reply.fail(Failures.asReported(thrown));
            }
          });
    } catch (RejectedExecutionException e) {
      reply.fail(new UnavailableException("the server is stopping", e));
    }
  }

  @Override
  public void close() {
    reads.shutdownNow();
    updates.shutdown();
    transactionCalls.shutdown();
    transactions.close();
  }
}
