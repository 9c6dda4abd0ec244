package io.snbkit.audit.answers;

import static java.util.Objects.requireNonNull;

import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whether a read's answer fits the updates around it.
 *
 * <p>An answer is right if the engine gives it in one of the states of the read's window. The
 * backend may also have shown any other subset of the updates in flight, or parts of them, and
 * there are too many of those to try. But updates only add, so in all reads except IC4 and IC10 a
 * row can only rise in rank, or be displaced by one that rises. Hence every state between two
 * others has the rows that those two share, and has their answer if they agree. An answer that
 * breaks this is wrong, and any other is undecided.
 *
 * <p>In IC4 and IC10 one update can undo the effect of another. The same rule holds for them only
 * if no update in flight lies near enough to the start person to count.
 */
record ReadJudge(GraphHistory history, JournalReplay replay) {
  /** A long read on a busy graph is tried on only so many different answers. */
  private static final int MAX_CHANGES = 32;

  /** With more updates in flight than this, one of them is taken to be near. */
  private static final int MAX_IN_FLIGHT = 1000;

  /** These are in order from the best to the worst. */
  enum Outcome {
    RIGHT,
    UNDECIDED,
    /** The answer is wrong unless {@link #settle} finds an update in flight near its person. */
    SUSPECT,
    WRONG
  }

  /** Either semantics is right here. Validation tells them apart. */
  Outcome judge(SampledRead read) {
    Outcome best = Outcome.WRONG;
    for (Semantics semantics : Semantics.values()) {
      Outcome outcome = judge(read, new ExpectedRows(history, read.operation(), semantics));
      if (outcome == Outcome.RIGHT) {
        return outcome;
      }
      best = Collections.min(List.of(best, outcome));
    }
    return best;
  }

  private Outcome judge(SampledRead read, ExpectedRows expected) {
    JournalReplay.Window window = replay.window(read);
    List<?> earliest = expected.at(window.earliest());
    if (expected.same(earliest, read.rows())) {
      return Outcome.RIGHT;
    }
    if (window.latest() == window.earliest()) {
      return Outcome.WRONG;
    }
    List<?> latest = expected.at(window.latest());
    if (expected.same(latest, read.rows()) || fitsAStateBetween(read, expected, earliest)) {
      return Outcome.RIGHT;
    }
    if (!earliest.equals(latest) && liesBetween(read, expected, earliest, latest)) {
      return Outcome.UNDECIDED;
    }
    return reach(read.operation()).isPresent() ? Outcome.SUSPECT : Outcome.WRONG;
  }

  private boolean fitsAStateBetween(SampledRead read, ExpectedRows expected, List<?> earliest) {
    JournalReplay.Window window = replay.window(read);
    int state = window.earliest();
    List<?> rows = earliest;
    for (int changes = 0; changes < MAX_CHANGES && state < window.latest(); changes++) {
      List<?> before = rows;
      state = Bisection.first(state + 1, window.latest(), s -> !expected.at(s).equals(before));
      rows = expected.at(state);
      if (expected.same(rows, read.rows())) {
        return true;
      }
    }
    return false;
  }

  private static boolean liesBetween(
      SampledRead read, ExpectedRows expected, List<?> earliest, List<?> latest) {
    OperationType type = read.operation().type();
    int size = read.rows().size();
    // An answer never shrinks, except that one shorter path displaces all the others of IC14.
    boolean sizeFits =
        type == OperationType.IC14
            ? size > 0 || earliest.isEmpty()
            : size >= earliest.size() && size <= latest.size();
    // Two forums can have one title, so equal rows of IC5 need not be the same row.
    if (!sizeFits || type == OperationType.IC5) {
      return sizeFits;
    }
    Set<?> kept = new HashSet<>(latest);
    Set<?> given = new HashSet<>(read.rows());
    return earliest.stream()
        .filter(row -> kept.contains(row) && !given.contains(row))
        .allMatch(
            row -> read.rows().stream().anyMatch(own -> expected.same(List.of(row), List.of(own))));
  }

  /** How far from its person the friendships and posts lie that count for IC4 or IC10. */
  private record Reach(long personId, int hops) {}

  private static Optional<Reach> reach(Operation<?> read) {
    if (read instanceof NewTopics topics) {
      return Optional.of(new Reach(topics.personId(), 1));
    }
    return read instanceof FriendRecommendation strangers
        ? Optional.of(new Reach(strangers.personId(), 2))
        : Optional.empty();
  }

  /** Returns those of the suspect reads that no update in flight can explain. */
  List<SampledRead> settle(List<SampledRead> suspects) {
    List<SampledRead> narrow =
        suspects.stream()
            .filter(read -> replay.inFlight(read).skip(MAX_IN_FLIGHT).findAny().isEmpty())
            .toList();
    Map<Integer, SentUpdate> updates =
        replay.updatesOf(narrow.stream().flatMapToInt(replay::inFlight));
    return narrow.stream()
        .filter(
            read ->
                replay
                    .inFlight(read)
                    .noneMatch(state -> counts(requireNonNull(updates.get(state)).update(), read)))
        .toList();
  }

  private boolean counts(Update update, SampledRead read) {
    Reach reach = reach(read.operation()).orElseThrow();
    int state = replay.window(read).latest();
    if (update instanceof AddFriendship pair) {
      return isWithin(reach.hops() - 1, reach.personId(), pair.person1Id(), state)
          || isWithin(reach.hops() - 1, reach.personId(), pair.person2Id(), state);
    }
    return update instanceof AddPost post
        && isWithin(reach.hops(), reach.personId(), post.authorPersonId(), state);
  }

  private boolean isWithin(int hops, long from, long to, int state) {
    return history.rows(new ShortestPath(from, to), state, Semantics.AUDIT).stream()
        .map(row -> ((ShortestPath.Row) row).shortestPathLength())
        .anyMatch(length -> length >= 0 && length <= hops);
  }
}
