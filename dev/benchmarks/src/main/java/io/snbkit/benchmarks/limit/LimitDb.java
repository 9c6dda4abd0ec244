package io.snbkit.benchmarks.limit;

import static java.util.Objects.requireNonNull;

import io.snbkit.bridge.internal.BackendHandler;
import io.snbkit.bridge.internal.BackendState;
import io.snbkit.bridge.internal.Bindings;
import io.snbkit.bridge.internal.hosted.ResultCapture;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.control.LoggingService;

/**
 * For each operation, draws a call of its type from those that {@link RecordingDb} has recorded,
 * and exchanges as many bytes with the server of {@link BareSocket}. It then reports that call's
 * result, which it has built beforehand. The driver takes the ids of its short reads from results,
 * so real ones keep its mix and its own work as they are with a real connector.
 */
public final class LimitDb extends Db {
  /** The name is a string, since the class cannot load without the driver. */
  public static final String NAME = "io.snbkit.benchmarks.limit.LimitDb";

  /** The key of the file of recorded calls. */
  public static final String CALLS = "limitCalls";

  /** The key of the server's port. */
  public static final String PORT = "limitPort";

  private @Nullable State state;

  @Override
  protected void onInit(Map<String, String> properties, LoggingService logging) throws DbException {
    try {
      state =
          new State(
              RecordedCalls.read(Path.of(requireNonNull(properties.get(CALLS)))),
              Integer.parseInt(requireNonNull(properties.get(PORT))));
    } catch (IOException e) {
      throw new DbException("cannot read the recorded calls", e);
    }
    for (Class<?> driverClass : Bindings.driverClasses()) {
      @SuppressWarnings("unchecked") // The one handler takes every operation.
      Class<Operation<Object>> operationClass = (Class<Operation<Object>>) driverClass;
      registerOperationHandler(operationClass, Handler.class);
    }
  }

  @Override
  protected DbConnectionState getConnectionState() {
    return requireNonNull(state);
  }

  @Override
  protected void onClose() throws IOException {
    requireNonNull(state).close();
  }

  /** The recorded calls, and a connection for each of the driver's threads. */
  public static final class State extends DbConnectionState {
    private final RecordedCalls calls;
    private final Queue<BareSocket> opened = new ConcurrentLinkedQueue<>();

    @SuppressWarnings("ThreadLocalUsage") // There is one instance for a whole run.
    private final ThreadLocal<BareSocket> sockets;

    State(RecordedCalls calls, int port) {
      this.calls = calls;
      sockets =
          ThreadLocal.withInitial(
              () -> {
                BareSocket socket = BareSocket.connect(port);
                opened.add(socket);
                return socket;
              });
    }

    @Override
    public void close() throws IOException {
      for (BareSocket socket : opened) {
        socket.close();
      }
    }
  }

  private record Exchange(int requestBytes, int answerBytes, int resultCode, Object result) {}

  /** The driver makes one handler for each type of operation. */
  public static final class Handler implements OperationHandler<Operation<Object>, State> {
    private volatile List<Exchange> exchanges = List.of();

    @Override
    public void executeOperation(Operation<Object> operation, State state, ResultReporter reporter)
        throws DbException {
      try {
        List<Exchange> all = exchanges;
        if (all.isEmpty()) {
          all = build(operation, state.calls);
          exchanges = all;
        }
        Exchange drawn = all.get(ThreadLocalRandom.current().nextInt(all.size()));
        state.sockets.get().call(drawn.requestBytes(), drawn.answerBytes());
        reporter.report(drawn.resultCode(), drawn.result(), operation);
      } catch (IOException e) {
        throw new DbException("the call has failed", e);
      }
    }

    /** The bridge converts a result only for an operation, so this waits for the first one. */
    private static List<Exchange> build(Operation<Object> operation, RecordedCalls calls)
        throws DbException {
      OperationType type = DriverKeys.operation(operation.getClass().getSimpleName()).orElseThrow();
      List<Exchange> built = new ArrayList<>();
      for (RecordedCalls.Call call : calls.of(type)) {
        ResultCapture capture = new ResultCapture();
        new BackendHandler()
            .executeOperation(operation, new BackendState(new Answering(call.result())), capture);
        built.add(
            new Exchange(
                call.requestBytes(),
                call.answer().length,
                capture.resultCode(),
                requireNonNull(capture.result())));
      }
      if (built.isEmpty()) {
        throw new DbException("no call of %s was recorded; record a longer run".formatted(type));
      }
      return built;
    }
  }

  private record Answering(Object result) implements Backend {
    @Override
    @SuppressWarnings("unchecked") // The result is one of the operation's type.
    public <R> R execute(io.snbkit.sdk.operation.Operation<R> operation) {
      return (R) result;
    }
  }
}
