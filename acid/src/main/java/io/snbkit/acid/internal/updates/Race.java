package io.snbkit.acid.internal.updates;

import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.acid.internal.run.Interleaving.Line;
import io.snbkit.acid.internal.run.Workers;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** One update, with a reader that goes round its views from just before it until just after it. */
final class Race {
  private static final List<Object> ABSENT = List.of();

  /** A read and its rows. */
  private record Look(Watched.View view, List<?> rows, long sent, long done) {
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
  private final List<Watched.View> views;
  private final Duration maxLag;
  private final List<Look> during = new ArrayList<>();
  private final List<Look> after = new ArrayList<>();
  private volatile boolean answered;
  private long sent;
  private long acknowledged;

  /** {@code maxLag} is how long after its acknowledgement the update may still be missing. */
  Race(Backend backend, Update update, List<Watched.View> views, Duration maxLag) {
    this.maxLag = maxLag;
    this.backend = backend;
    this.update = update;
    this.views = views;
  }

  /** Whether the backend has the read, and it shows nothing yet. */
  static boolean isUsable(Backend backend, Watched.View view) {
    try {
      if (!look(backend, view).rows().isEmpty()) {
        throw new InternalException(
            Display.operation(view.read()) + " has an answer before the update that it is to show");
      }
      return true;
    } catch (NotImplementedException e) {
      return false;
    }
  }

  private static Look look(Backend backend, Watched.View view) {
    long sent = System.nanoTime();
    List<?> rows;
    try {
      Object result = backend.execute(view.read());
      if (result instanceof ShortestPath.Row path && path.shortestPathLength() < 0) {
        rows = ABSENT;
      } else {
        rows = result instanceof List<?> list ? list : List.of(result);
      }
    } catch (NotFoundException e) {
      rows = ABSENT;
    }
    return new Look(view, rows, sent, System.nanoTime());
  }

  void run(Workers workers, int firstView) {
    CompletableFuture<Void> started = new CompletableFuture<>();
    CompletableFuture<Void> reader =
        workers.run(
            () -> {
              started.complete(null);
              for (int i = firstView; !answered && !views.isEmpty(); i++) {
                during.add(look(backend, views.get(i % views.size())));
              }
            });
    started.join();
    try {
      sent = System.nanoTime();
      backend.execute(update);
      acknowledged = System.nanoTime();
      views.forEach(view -> after.add(lookUntilDue(view)));
    } finally {
      answered = true;
    }
    workers.await(reader);
  }

  private Look lookUntilDue(Watched.View view) {
    Look look = look(backend, view);
    while (look.rows().isEmpty() && !isDue(look)) {
      Futures.sleep(Duration.ofMillis(1));
      look = look(backend, view);
    }
    return look;
  }

  private boolean isDue(Look look) {
    return look.sent() - acknowledged > maxLag.toNanos();
  }

  long overlaps() {
    return during.stream().filter(look -> look.sent() < acknowledged && sent < look.done()).count();
  }

  /** A read that began when the update was due, and shows nothing of the update. */
  Optional<Finding> staleRead() {
    return Stream.concat(after.stream(), during.stream())
        .filter(look -> isDue(look) && look.rows().isEmpty())
        .findFirst()
        .map(look -> anomaly("an acknowledged %s is missing from a later read", List.of(look)));
  }

  /** A read that shows a part, or nothing after an earlier read showed the update. */
  Optional<Finding> partialRead() {
    return partialRead(during).or(() -> partialRead(after));
  }

  private Optional<Finding> partialRead(List<Look> looks) {
    Look present = null;
    for (Look look : looks) {
      List<?> whole = after.get(views.indexOf(look.view())).rows();
      if (look.rows().isEmpty()) {
        if (present != null) {
          return Optional.of(
              anomaly("one read showed an %s, and a later one did not", List.of(present, look)));
        }
      } else if (!look.isWhole() || (!whole.isEmpty() && !look.rows().equals(whole))) {
        return Optional.of(
            anomaly(
                "a read showed a part of an %s",
                List.of(look, after.get(views.indexOf(look.view())))));
      } else {
        present = look;
      }
    }
    return Optional.empty();
  }

  private Finding anomaly(String what, List<Look> looks) {
    Stream<Line> writer =
        Stream.of(
            new Line(sent, "writer", "send " + Display.operation(update)),
            new Line(acknowledged, "writer", "acknowledged"));
    return Finding.anomaly(
        what.formatted(update.type()),
        Interleaving.numbered(
            Stream.concat(writer, looks.stream().distinct().map(look -> look.line("reader")))));
  }
}
