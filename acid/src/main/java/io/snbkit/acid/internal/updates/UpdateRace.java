package io.snbkit.acid.internal.updates;

import io.snbkit.acid.internal.run.ConnectedNode;
import io.snbkit.acid.internal.run.NodeNames;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.acid.internal.run.WitnessText.Line;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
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

/**
 * Sends one update, while a reader repeats its views from just before it until just after it. Once
 * it is acknowledged, each node must show it.
 */
final class UpdateRace {
  private record TimedRead(
      ConnectedNode node, ObservedUpdate.View view, List<?> rows, long sent, long done) {
    boolean isWhole() {
      return rows.size() == view.rows();
    }

    Line line(String actor) {
      String shown = rows.isEmpty() ? "nothing" : Display.cut(Display.value(rows));
      return new Line(
          done, NodeNames.on(actor, node.label()), Display.operation(view.read()) + ": " + shown);
    }
  }

  private final ConnectedNode writer;
  private final List<ConnectedNode> readers;
  private final Update update;
  private final List<ObservedUpdate.View> views;
  private final Duration maxLag;
  private final List<TimedRead> during = new ArrayList<>();
  private final List<TimedRead> after = new ArrayList<>();
  private volatile boolean answered;
  private long sent;
  private long acknowledged;

  /**
   * Prepares the race.
   *
   * @param readers all the nodes, of which the first also reads during the update
   * @param maxLag how long after its acknowledgement the update may still be missing
   */
  UpdateRace(
      ConnectedNode writer,
      List<ConnectedNode> readers,
      Update update,
      List<ObservedUpdate.View> views,
      Duration maxLag) {
    this.maxLag = maxLag;
    this.writer = writer;
    this.readers = readers;
    this.update = update;
    this.views = views;
  }

  /** Tells whether the backend implements the read, and requires that it shows nothing yet. */
  static boolean isUsable(ConnectedNode node, ObservedUpdate.View view) {
    try {
      if (shows(node, view)) {
        throw new InternalException(
            Display.operation(view.read()) + " has an answer before the update that it is to show");
      }
      return true;
    } catch (NotImplementedException e) {
      return false;
    }
  }

  static boolean shows(ConnectedNode node, ObservedUpdate.View view) {
    return !read(node, view).rows().isEmpty();
  }

  static <R> R send(ConnectedNode node, Operation<R> operation) {
    node.sent().increment();
    try {
      return node.backend().execute(operation);
    } catch (RuntimeException e) {
      throw NodeNames.at(node.label(), e);
    }
  }

  private static TimedRead read(ConnectedNode node, ObservedUpdate.View view) {
    long sent = System.nanoTime();
    List<?> rows;
    try {
      Object result = send(node, view.read());
      boolean noPath = result instanceof ShortestPath.Row path && path.shortestPathLength() < 0;
      rows = noPath ? List.of() : OperationSchema.rows(result);
    } catch (NotFoundException e) {
      rows = List.of();
    }
    return new TimedRead(node, view, rows, sent, System.nanoTime());
  }

  void run(BackendThreads workers, int firstView) {
    CompletableFuture<Void> started = new CompletableFuture<>();
    CompletableFuture<Void> reader =
        workers.run(
            () -> {
              started.complete(null);
              for (int i = firstView; !answered && !views.isEmpty(); i++) {
                during.add(read(readers.get(0), views.get(i % views.size())));
              }
            });
    started.join();
    try {
      sent = System.nanoTime();
      send(writer, update);
      acknowledged = System.nanoTime();
      readers.forEach(node -> views.forEach(view -> after.add(readUntilDue(node, view))));
    } finally {
      answered = true;
    }
    workers.await(reader);
  }

  private TimedRead readUntilDue(ConnectedNode node, ObservedUpdate.View view) {
    TimedRead read = read(node, view);
    while (read.rows().isEmpty() && !isDue(read)) {
      Futures.sleep(Duration.ofMillis(1));
      read = read(node, view);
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

  /**
   * Finds a read that shows a part of the update, or nothing after an earlier read on its node
   * showed it.
   */
  Optional<TestVerdict> partialRead() {
    return partialRead(during).or(() -> partialRead(after));
  }

  private Optional<TestVerdict> partialRead(List<TimedRead> reads) {
    TimedRead present = null;
    for (TimedRead read : reads) {
      TimedRead whole = after.get(views.indexOf(read.view()));
      if (read.rows().isEmpty()) {
        if (present != null && present.node().equals(read.node())) {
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
    String actor = NodeNames.on("writer", writer.label());
    Stream<Line> sending =
        Stream.of(
            new Line(sent, actor, "send " + Display.operation(update)),
            new Line(acknowledged, actor, "acknowledged"));
    return TestVerdict.anomaly(
        what.formatted(update.type()),
        WitnessText.numbered(
            Stream.concat(sending, reads.stream().distinct().map(read -> read.line("reader")))));
  }
}
