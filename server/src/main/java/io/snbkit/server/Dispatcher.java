package io.snbkit.server;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Chooses the thread for a call. A hand-off to another thread costs more than a short read of an
 * engine in memory, so such a read stays on the event loop, as does a complex read that has been as
 * quick. Every other call leaves the loop, and updates never queue behind reads.
 *
 * <p>If the backend can stage updates, one thread runs them all. Those that arrive during a sync
 * then wake no thread, and share the next sync.
 */
final class Dispatcher implements AutoCloseable {
  // A queue has this many threads if its calls mostly wait.
  private static final int WAITING_THREADS = 512;
  // There are more of these threads than cores, so that a quick read need not wait for slow ones.
  private static final int COMPUTING_THREADS = 4 * Runtime.getRuntime().availableProcessors();
  private static final int IDLE_THREAD_SECONDS = 10;

  final AdmissionGate admission = new AdmissionGate();
  final Metrics metrics;
  final Health health;
  final TransferBudget transfers;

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
  private final boolean quickReadsOnEventLoop;
  private final Map<OperationType, ReadSpeed> speeds = new EnumMap<>(OperationType.class);
  private final Optional<UpdateStaging> staging;
  private final CallQueue reads;
  private final CallQueue updates;
  private final CallQueue transactionCalls;

  Dispatcher(Backend backend, ServerOptions options) {
    this.backend = backend;
    this.options = options;
    transactions = new TransactionService(backend, options);
    quickReadsOnEventLoop = backend.readsWithoutBlocking();
    OperationType.Kind.COMPLEX_READ.types().forEach(type -> speeds.put(type, new ReadSpeed()));
    reads = queue("reads", quickReadsOnEventLoop ? COMPUTING_THREADS : WAITING_THREADS);
    staging = backend.updateStaging();
    // As many updates may be under way with the one thread as without it.
    updates =
        staging.isPresent()
            ? new CallQueue("updates", threads, 1, WAITING_THREADS - 1L + options.maxQueued)
            : queue("updates", WAITING_THREADS);
    // Every open transaction may be waiting for a lock, and the call that frees it needs a thread.
    transactionCalls = queue("transactions", options.maxTransactions + WAITING_THREADS);
    health = new Health(backend, admission, threads);
    metrics =
        new Metrics(admission, List.of(reads, updates, transactionCalls), transactions.open::count);
    transfers = new TransferBudget(options.transferTimeout, TransferBudget.defaultBudget());
  }

  private CallQueue queue(String name, int maxRunning) {
    return new CallQueue(name, threads, maxRunning, options.maxQueued);
  }

  private <T> Call<T> call(String name, Reply<T> reply) {
    return new Call<>(name, false, reply, admission, metrics);
  }

  void execute(OperationType type, Supplier<Operation<?>> decode, Reply<Object> reply) {
    boolean isRead = type.kind() != OperationType.Kind.UPDATE;
    Call<Object> call = new Call<>(type.name(), isRead, reply, admission, metrics);
    Operation<?> operation = call.decode(decode);
    if (operation == null) {
      return;
    }
    ReadSpeed speed = speeds.get(type);
    Supplier<Object> untimed = () -> backend.execute(operation);
    Supplier<Object> work = speed == null ? untimed : () -> speed.time(untimed);
    // One IC14 can have a million paths, however quick the last ones were.
    boolean quick = speed == null || (speed.isQuick() && type != OperationType.IC14);
    if (staging.isPresent() && operation instanceof Update update) {
      call.startInTwoSteps(updates, () -> stage(update));
    } else if (!isRead) {
      call.start(updates, work);
    } else if (!quick || !quickReadsOnEventLoop) {
      call.startCancellable(reads, work, threads);
    } else if (call.admit()) {
      call.run(work);
    }
  }

  private Supplier<Object> stage(Update update) {
    Runnable commit = staging.orElseThrow().stage(update);
    return () -> {
      commit.run();
      return Done.INSTANCE;
    };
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

  /** Names the instance if the backend does not, so that the clients of both protocols agree. */
  private BackendInfo describe() {
    BackendInfo info = backend.info();
    return address.isEmpty() ? info : InstanceIds.orAt(info, address);
  }

  void listensOnHttpPort(int port) {
    address = "http://localhost:" + port;
  }

  void reset(Supplier<Object> decode, Reply<Done> reply) {
    Call<Done> call = call("reset", reply);
    if (call.decode(decode) != null) {
      // A reset waits for the updates, so it must not take their only thread.
      call.start(transactionCalls, this::resetAlone);
    }
  }

  private Done resetAlone() {
    Runnable reset = options.reset;
    if (reset == null) {
      throw new NotImplementedException(
          "this server does not let a client reset its graph; start it with --allow-reset");
    }
    admission.refuseCallsDuring(
        () -> {
          if (!drainTo(1, Deadline.after(options.stopTimeout))) {
            throw new UnavailableException(
                "nothing was reset, since other calls are still running; stop their clients first");
          }
          reset.run();
        });
    return Done.INSTANCE;
  }

  /** Waits until at most {@code calls} are in flight. New calls must already be refused. */
  boolean drainTo(int calls, Deadline deadline) {
    return deadline.await(
        () -> {
          boolean drained = admission.inFlight() <= calls;
          // No further step can reach the open transactions, and a call may await their locks.
          transactions.open.abandonAll();
          return drained;
        });
  }

  @Override
  public void close() {
    transfers.close();
    admission.beginStopping();
    threads.shutdown();
    transactions.open.close();
  }
}
