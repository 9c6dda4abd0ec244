package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Deadline;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Chooses the thread for a call. A hand-off costs more than a short read of an engine in memory, so
 * that stays on the event loop, as does a complex read that has been as quick. Everything else
 * leaves it, and updates never queue behind reads.
 */
final class Dispatcher implements AutoCloseable {
  // For threads that mostly wait.
  private static final int WAITING_THREADS = 512;
  // More than the cores, so that a quick read need not wait for slow ones to end.
  private static final int COMPUTING_THREADS = 4 * Runtime.getRuntime().availableProcessors();
  private static final int IDLE_THREAD_SECONDS = 10;

  final Gate gate = new Gate();
  final Metrics metrics;
  final Health health;

  private final Backend backend;
  private volatile String address = "";
  private final ServerOptions options;
  private final TransactionService transactions;
  private final ExecutorService threads =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          IDLE_THREAD_SECONDS,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          Futures.daemons("snbkit-call"));
  private final boolean quickReadsStay;
  private final Map<OperationType, Pace> paces = new EnumMap<>(OperationType.class);
  private final Lane reads;
  private final Lane updates;
  private final Lane transactionCalls;

  Dispatcher(Backend backend, ServerOptions options) {
    this.backend = backend;
    this.options = options;
    transactions = new TransactionService(backend, options);
    quickReadsStay = backend.readsWithoutBlocking();
    OperationType.Kind.COMPLEX_READ.types().forEach(type -> paces.put(type, new Pace()));
    reads = lane("reads", quickReadsStay ? COMPUTING_THREADS : WAITING_THREADS);
    updates = lane("updates", WAITING_THREADS);
    // Every open transaction may be waiting for a lock, and the call that frees it needs a thread.
    transactionCalls = lane("transactions", options.maxTransactions + WAITING_THREADS);
    health = new Health(backend, gate, threads);
    metrics = new Metrics(gate, List.of(reads, updates, transactionCalls), transactions::openCount);
  }

  private Lane lane(String name, int width) {
    return new Lane(name, threads, width, options.maxQueued);
  }

  private <T> Call<T> call(String name, Reply<T> reply) {
    return new Call<>(name, false, reply, gate, metrics);
  }

  void execute(OperationType type, Supplier<Operation<?>> decode, Reply<Object> reply) {
    boolean isRead = type.kind() != OperationType.Kind.UPDATE;
    Call<Object> call = new Call<>(type.name(), isRead, reply, gate, metrics);
    Operation<?> operation = call.decode(decode);
    if (operation == null) {
      return;
    }
    Pace pace = paces.get(type);
    Supplier<Object> untimed = () -> backend.execute(operation);
    Supplier<Object> work = pace == null ? untimed : () -> pace.time(untimed);
    // One IC14 can have a million paths, however quick the last ones were.
    boolean quick = pace == null || (pace.isQuick() && type != OperationType.IC14);
    if (!isRead) {
      call.start(updates, work);
    } else if (!quick || !quickReadsStay) {
      call.startCancellable(reads, work, threads);
    } else if (call.admit()) {
      call.run(work);
    }
  }

  <Q, R> void transaction(TransactionCall<Q, R> kind, Supplier<Q> decode, Reply<R> reply) {
    Call<R> call = call(kind.route(), reply);
    Q request = call.decode(decode);
    if (request != null) {
      call.start(transactionCalls, () -> transactions.answer(kind, request));
    }
  }

  void probe(Supplier<Operation<?>> decode, Reply<Presence> reply) {
    Call<Presence> call = call("probe", reply);
    if (call.decode(decode) instanceof Update update) {
      call.startCancellable(reads, () -> updateProbe().probe(update), threads);
    }
  }

  private UpdateProbe updateProbe() {
    return backend
        .updateProbe()
        .orElseThrow(() -> new NotImplementedException("the backend has no update probe"));
  }

  void info(Reply<BackendInfo> reply) {
    call("info", reply).startCancellable(reads, this::describe, threads);
  }

  /** A backend that names no instance gets one for both protocols, so that their clients agree. */
  private BackendInfo describe() {
    BackendInfo info = backend.info();
    return address.isEmpty() ? info : Instances.orAt(info, address);
  }

  void listensOnHttpPort(int port) {
    address = "http://localhost:" + port;
  }

  void reset(Supplier<Object> decode, Reply<Done> reply) {
    Call<Done> call = call("reset", reply);
    if (call.decode(decode) != null) {
      call.start(updates, this::resetAlone);
    }
  }

  private Done resetAlone() {
    Runnable reset = options.reset;
    if (reset == null) {
      throw new NotImplementedException(
          "this server does not let a client reset its graph; start it with --allow-reset");
    }
    gate.shutFor(
        () -> {
          if (!drainTo(1, Deadline.after(options.stopTimeout))) {
            throw new UnavailableException(
                "nothing was reset, since other calls are still running; stop their clients first");
          }
          reset.run();
        });
    return Done.INSTANCE;
  }

  /** With the gate shut, waits until only so many calls are in flight. */
  boolean drainTo(int calls, Deadline deadline) {
    return deadline.await(
        () -> {
          boolean drained = gate.inFlight() <= calls;
          // No further step can reach them, and a call in flight may be waiting for their locks.
          transactions.abandonAll();
          return drained;
        });
  }

  @Override
  public void close() {
    gate.shutForGood();
    threads.shutdown();
    transactions.close();
  }
}
