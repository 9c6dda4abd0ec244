package io.snbkit.audit.power;

import io.snbkit.acid.Crashable;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The engine behind a real log with a byte for each update. A start replays that many updates. */
final class LoggingServer implements Crashable {
  boolean syncs = true;
  boolean ignoresErrors;

  /** Whether every update survives, whatever becomes of the log. */
  boolean keepsDataElsewhere;

  /** Whether a start fails if the log has lost anything. */
  boolean needsItsWholeLog;

  private final Dataset data;
  private final Path log;
  private final List<Update> written = new ArrayList<>();
  private Backend engine;

  LoggingServer(Dataset data, Path log) {
    this.data = data;
    this.log = log;
  }

  @Override
  public synchronized void start() {
    int kept = keepsDataElsewhere ? written.size() : (int) log.toFile().length();
    if (needsItsWholeLog && kept < written.size()) {
      return;
    }
    written.subList(kept, written.size()).clear();
    engine = EmbeddedBackend.load(data, Semantics.AUDIT, Progress.NONE);
    written.forEach(engine::execute);
  }

  @Override
  public synchronized Optional<String> startFailure() {
    return Optional.of("its log is damaged").filter(unused -> engine == null);
  }

  @Override
  public Backend connect() {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return running();
      }

      @Override
      public BackendInfo info() {
        return new BackendInfo("A logging server", running().info().operations());
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        return operation instanceof Update ? write(operation) : super.execute(operation);
      }

      @Override
      public void close() {}
    };
  }

  private synchronized Backend running() {
    if (engine == null) {
      throw new UnavailableException("it is down");
    }
    return engine;
  }

  private synchronized <R> R write(Operation<R> update) {
    R done = running().execute(update);
    written.add((Update) update);
    try (FileOutputStream out = new FileOutputStream(log.toFile(), true)) {
      out.write(1);
      if (syncs) {
        out.getFD().sync();
      }
    } catch (IOException e) {
      if (!ignoresErrors) {
        throw new OutcomeUnknownException("the log failed", e);
      }
    }
    return done;
  }

  @Override
  public synchronized void kill() {
    engine = null;
  }
}
