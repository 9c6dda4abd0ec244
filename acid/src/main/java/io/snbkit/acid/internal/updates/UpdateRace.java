package io.snbkit.acid.internal.updates;

import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.acid.internal.run.WitnessText.Line;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Sends one update, while a reader repeats its views from just before it until just after it. */
final class UpdateRace {
  private record TimedRead(ObservedUpdate.View view, List<?> rows, long sent, long done) {
    boolean isWhole() {
      return rows.size() == view.rows();
    }

    Line line(String actor) {
      String shown = rows.isEmpty() ? "nothing" : Display.cut(Display.value(rows));
      return new Line(done, actor, Display.operation(view.read()) + ": " + shown);
    }
  }

  private final Backend backend;
  private final Update update;
  private final List<ObservedUpdate.View> views;
  private final Duration maxLag;
  private final List<TimedRead> during = new ArrayList<>();
  private final List<TimedRead> after = new ArrayList<>();
  private volatile boolean answered;
  private long sent;
  private long acknowledged;

  /** {@code maxLag} is how long after its acknowledgement the update may still be missing. */
  UpdateRace(Backend backend, Update update, List<ObservedUpdate.View> views, Duration maxLag) {
    this.maxLag = maxLag;
    this.backend = backend;
    this.update = update;
    this.views = views;
  }

  /** Tells whether the backend implements the read, and requires that it shows nothing yet. */
  static boolean isUsable(Backend backend, ObservedUpdate.View view) {
    try {
      if (!read(backend, view).rows().isEmpty()) {
        throw new InternalException(
            Display.operation(view.read()) + " has an answer before the update that it is to show");
      }
      return true;
    } catch (NotImplementedException e) {
      return false;
    }
  }

  private static TimedRead read(Backend backend, ObservedUpdate.View view) {
    long sent = System.nanoTime();
    List<?> rows;
    try {
      Object result = backend.execute(view.read());
      boolean noPath = result instanceof ShortestPath.Row path && path.shortestPathLength() < 0;
      rows = noPath ? List.of() : OperationSchema.rows(result);
    } catch (NotFoundException e) {
      rows = List.of();
    }
    return new TimedRead(view, rows, sent, System.nanoTime());
  }

  void run(BackendThreads workers, int firstView) {
    CompletableFuture<Void> started = new CompletableFuture<>();
    CompletableFuture<Void> reader =
        workers.run(
            () -> {
              started.complete(null);
              for (int i = firstView; !answered && !views.isEmpty(); i++) {
                during.add(read(backend, views.get(i % views.size())));
              }
            });
    started.join();
    try {
      sent = System.nanoTime();
      backend.execute(update);
      acknowledged = System.nanoTime();
      views.forEach(view -> after.add(readUntilDue(view)));
    } finally {
      answered = true;
    }
    workers.await(reader);
  }

  private TimedRead readUntilDue(ObservedUpdate.View view) {
    TimedRead read = read(backend, view);
    while (read.rows().isEmpty() && !isDue(read)) {
      Futures.sleep(Duration.ofMillis(1));
      read = read(backend, view);
    }
    return read;
  }

  private boolean isDue(TimedRead read) {
    return read.sent() - acknowledged > maxLag.toNanos();
  }

  long overlaps() {
    return during.stream().filter(read -> read.sent() < acknowledged && sent < read.done()).count();
  }

  /** Finds a read that began when the update was due, and that shows nothing of the update. */
  Optional<TestVerdict> staleRead() {
    return Stream.concat(after.stream(), during.stream())
        .filter(read -> isDue(read) && read.rows().isEmpty())
        .findFirst()
        .map(read -> anomaly("an acknowledged %s is missing from a later read", List.of(read)));
  }

  /** Finds a read that shows a part of the update, or nothing after an earlier read showed it. */
  Optional<TestVerdict> partialRead() {
    return partialRead(during).or(() -> partialRead(after));
  }

  private Optional<TestVerdict> partialRead(List<TimedRead> reads) {
    TimedRead present = null;
    for (TimedRead read : reads) {
      TimedRead whole = after.get(views.indexOf(read.view()));
      if (read.rows().isEmpty()) {
        if (present != null) {
          return Optional.of(
              anomaly("one read showed an %s, and a later one did not", List.of(present, read)));
        }
      } else if (!read.isWhole()
          || (!whole.rows().isEmpty() && !read.rows().equals(whole.rows()))) {
        return Optional.of(anomaly("a read showed a part of an %s", List.of(read, whole)));
      } else {
        present = read;
      }
    }
    return Optional.empty();
  }

  private TestVerdict anomaly(String what, List<TimedRead> reads) {
    Stream<Line> writer =
        Stream.of(
            new Line(sent, "writer", "send " + Display.operation(update)),
            new Line(acknowledged, "writer", "acknowledged"));
    return TestVerdict.anomaly(
        what.formatted(update.type()),
        WitnessText.numbered(
            Stream.concat(writer, reads.stream().distinct().map(read -> read.line("reader")))));
  }
}
