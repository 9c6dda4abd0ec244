package io.snbkit.audit.answers;

import static java.util.Objects.requireNonNull;

import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the updates around a wrong read, and tells a stale answer from another caller's. */
record WrongReadExplainer(GraphHistory history, JournalReplay replay, List<SampledRead> sample) {
  private static final int CHANGES_LOOKED_BACK = 64;
  private static final int IN_FLIGHT_SHOWN = 3;
  private static final long NEIGHBOUR_MILLIS = 20;

  /**
   * An update that changed a read's answer.
   *
   * @param state the state that it made, or 0 if no update changed the answer
   * @param missed whether the read has the answer from just before it
   */
  private record Change(int state, boolean missed) {}

  List<WrongRead> explain(List<SampledRead> wrong) {
    List<Change> changes = wrong.stream().map(this::change).toList();
    Map<Integer, SentUpdate> updates =
        replay.updatesOf(
            IntStream.concat(
                changes.stream().mapToInt(Change::state).filter(state -> state > 0),
                wrong.stream().flatMapToInt(read -> replay.inFlight(read).limit(IN_FLIGHT_SHOWN))));
    return IntStream.range(0, wrong.size())
        .mapToObj(i -> explain(wrong.get(i), changes.get(i), updates))
        .toList();
  }

  private ExpectedRows expected(SampledRead read) {
    return new ExpectedRows(history, read.operation(), Semantics.AUDIT);
  }

  /** Walks back through the earlier answers. If none is the read's, it returns the last change. */
  private Change change(SampledRead read) {
    ExpectedRows expected = expected(read);
    int last = firstStateLike(replay.window(read).earliest(), expected);
    int state = last;
    for (int i = 0; i < CHANGES_LOOKED_BACK && state > 0; i++) {
      if (expected.same(expected.at(state - 1), read.rows())) {
        return new Change(state, true);
      }
      state = firstStateLike(state - 1, expected);
    }
    return new Change(last, false);
  }

  private static int firstStateLike(int state, ExpectedRows expected) {
    List<?> rows = expected.at(state);
    return Bisection.first(0, state, earlier -> expected.at(earlier).equals(rows));
  }

  private WrongRead explain(SampledRead read, Change change, Map<Integer, SentUpdate> updates) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "began at %s, %s%s acknowledged updates, and took %s microseconds"
            .formatted(
                Instant.ofEpochMilli(read.beganMillis()),
                read.afterRun() ? "after the run and its " : "after ",
                read.acknowledgedBefore(),
                Figures.micros((double) read.micros())));
    if (change.state() == 0) {
      lines.add("no earlier update changes its answer");
    } else {
      lines.add(
          (change.missed() ? "has the answer from before " : "its answer last changed with ")
              + acknowledged(updates.get(change.state()), read));
    }
    owner(read)
        .filter(other -> !change.missed())
        .ifPresent(
            other -> lines.add("has the answer of another caller's " + Display.operation(other)));
    replay
        .inFlight(read)
        .limit(IN_FLIGHT_SHOWN)
        .mapToObj(state -> requireNonNull(updates.get(state)).update())
        .forEach(update -> lines.add("in flight: " + Display.operation(update)));
    long others = replay.inFlight(read).skip(IN_FLIGHT_SHOWN).count();
    if (others > 0) {
      lines.add("in flight: %s more".formatted(others));
    }
    ExpectedRows expected = expected(read);
    List<?> rows = expected.at(replay.window(read).earliest());
    return new WrongRead(read, rows, expected.difference(rows, read.rows()).orElseThrow(), lines);
  }

  private static String acknowledged(@Nullable SentUpdate sent, SampledRead read) {
    if (sent == null) {
      return "an update that the run skipped";
    }
    Duration age = Duration.ofMillis(Math.max(0, read.beganMillis() - sent.sentMillis()));
    return "an acknowledged update, sent %s earlier: %s"
        .formatted(Figures.duration(age), Display.operation(sent.update()));
  }

  /** Looks for a read at about the same time whose right answer this is. */
  private Optional<Operation<?>> owner(SampledRead read) {
    long slack = NEIGHBOUR_MILLIS + TimeUnit.MICROSECONDS.toMillis(read.micros());
    return sample.stream()
        .filter(
            other -> !read.rows().isEmpty() && other.operation().type() == read.operation().type())
        .filter(other -> Math.abs(other.beganMillis() - read.beganMillis()) <= slack)
        .filter(other -> !other.rows().equals(read.rows()))
        .filter(other -> expected(other).at(replay.window(other).earliest()).equals(read.rows()))
        .<Operation<?>>map(SampledRead::operation)
        .findFirst();
  }
}
