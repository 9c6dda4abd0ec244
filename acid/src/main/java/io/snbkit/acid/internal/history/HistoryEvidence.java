package io.snbkit.acid.internal.history;

import static io.snbkit.acid.internal.history.HistoryChecker.MIN_COMMITS;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.sdk.text.Figures;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says what the absence of an anomaly is worth. The verdict on snbkit's own history is about the
 * database, and needs a minimum of evidence. The verdict on one from Jepsen is about that history,
 * and needs only something to judge.
 */
final class HistoryEvidence {
  // The final reads count towards none of these.
  private static final int MIN_OVERLAPS = 10;
  private static final int MIN_READS_AFTER_COMMITS = 10;

  private final Analysis analysis;
  private final List<RecordedTransaction> history;
  private final long commits;
  private final long overlaps;

  /** The dependencies must have been inferred. */
  HistoryEvidence(Analysis analysis) {
    this.analysis = analysis;
    history = analysis.history;
    commits = history.stream().filter(RecordedTransaction::isEvidence).count();
    overlaps = IntStream.range(0, analysis.graph.edges()).filter(this::joinsOverlapping).count();
  }

  private boolean joinsOverlapping(int edge) {
    int from = analysis.graph.from(edge);
    int to = analysis.graph.to(edge);
    return !analysis.graph.isJunction(Math.max(from, to))
        && history.get(from).overlaps(history.get(to));
  }

  /** Returns the verdict on the anomalies that were not found, apart from those of sessions. */
  TestVerdict verdict(Order claimed) {
    Optional<String> gap = analysis.jepsen ? nothingToJudge(claimed) : gapInOwnHistory();
    return gap.map(TestVerdict::inconclusive)
        .orElseGet(
            () ->
                TestVerdict.prevented(
                    "",
                    "%s committed, %s aborted, %s unknown, %s overlaps"
                        .formatted(
                            count(Ending.COMMITTED),
                            count(Ending.ABORTED),
                            count(Ending.UNKNOWN),
                            overlaps)));
  }

  /** Returns why the history shows nothing of the order within sessions, if that is so. */
  Optional<String> gapInSessions() {
    if (history.stream().allMatch(one -> one.client() == null)) {
      return Optional.of(
          "the history does not name its clients, so it has no sessions; record a new one");
    }
    return analysis.jepsen
        ? Optional.empty()
        : tooFew(
            analysis.lists.stream().mapToLong(this::readsAfterOwnCommits).sum(),
            "reads followed their own client's commit to their list",
            MIN_READS_AFTER_COMMITS);
  }

  /** Says how little a history from Jepsen has tested, since a pass does not. */
  String note() {
    if (!analysis.jepsen) {
      return "";
    }
    List<String> parts = new ArrayList<>(List.of("judged as Elle judges it"));
    String tooFew = ", too few for a pass to say anything of the database";
    if (commits < MIN_COMMITS) {
      parts.add("only %s committed%s".formatted(Figures.counted(commits, "transaction"), tooFew));
    } else if (overlaps < MIN_OVERLAPS) {
      parts.add(
          "only %s of dependent transactions%s"
              .formatted(Figures.counted(overlaps, "overlap"), tooFew));
    }
    long unread =
        analysis.lists.stream()
            .flatMap(list -> list.appends.stream())
            .filter(append -> !append.wasRead() && analysis.sightings.hasCommitted(append.writer))
            .count();
    if (unread > 0) {
      parts.add(Figures.counted(unread, "committed append") + " that nobody read");
    }
    return String.join("; ", parts);
  }

  private Optional<String> gapInOwnHistory() {
    if (analysis.lists.stream().anyMatch(this::lacksFinalRead)) {
      return Optional.of("a list has no final read, so its last appends may have been lost");
    }
    long readsAfterCommits = analysis.lists.stream().mapToLong(this::readsAfterCommits).sum();
    return Stream.of(
            tooFew(
                commits,
                commits == 1 ? "transaction committed" : "transactions committed",
                MIN_COMMITS),
            tooFew(overlaps, "transactions that depend on each other overlapped", MIN_OVERLAPS),
            tooFew(
                readsAfterCommits,
                "reads followed a commit to their list",
                MIN_READS_AFTER_COMMITS))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private boolean lacksFinalRead(ListHistory list) {
    return !list.appends.isEmpty()
        && list.reads.stream().noneMatch(read -> history.get(read.reader()).last());
  }

  /** Each such read could have been stale, and could have closed a cycle with real time. */
  private long readsAfterCommits(ListHistory list) {
    long firstCommit =
        committedAppends(list)
            .mapToLong(append -> history.get(append.writer).end())
            .findFirst()
            .orElse(Long.MAX_VALUE);
    return list.reads.stream()
        .map(read -> history.get(read.reader()))
        .filter(reader -> !reader.last() && firstCommit < reader.start())
        .count();
  }

  private long readsAfterOwnCommits(ListHistory list) {
    Long2IntMap firstCommits = new Long2IntOpenHashMap();
    for (Append append : committedAppends(list).toList()) {
      Long client = history.get(append.writer).client();
      if (client != null) {
        firstCommits.putIfAbsent(client.longValue(), append.writer);
      }
    }
    long count = 0;
    for (ListRead read : list.reads) {
      RecordedTransaction reader = history.get(read.reader());
      Long client = reader.last() ? null : reader.client();
      if (client != null
          && firstCommits.getOrDefault(client.longValue(), Integer.MAX_VALUE) < read.reader()) {
        count++;
      }
    }
    return count;
  }

  private Stream<Append> committedAppends(ListHistory list) {
    return list.appends.stream()
        .filter(append -> analysis.ending(append.writer) == Ending.COMMITTED && !append.lost);
  }

  /** Elle has no verdict where no transaction depends on another, in the order that is claimed. */
  private Optional<String> nothingToJudge(Order claimed) {
    boolean ordered =
        switch (claimed) {
          case NONE -> false;
          case SESSION -> aClientCommittedTwice();
          case REAL_TIME -> oneBeganAfterACommit();
        };
    return ordered || analysis.lists.stream().anyMatch(this::joinsTwoTransactions)
        ? Optional.empty()
        : Optional.of("no transaction depends on another, so there is nothing to judge");
  }

  private boolean joinsTwoTransactions(ListHistory list) {
    return list.appends.stream()
        .filter(append -> analysis.ending(append.writer) != Ending.ABORTED)
        .anyMatch(append -> list.reads.stream().anyMatch(read -> read.reader() != append.writer));
  }

  private boolean aClientCommittedTwice() {
    List<Long> clients =
        committed().map(RecordedTransaction::client).filter(Objects::nonNull).toList();
    return clients.stream().distinct().count() < clients.size();
  }

  private boolean oneBeganAfterACommit() {
    long firstCommit =
        committed().mapToLong(RecordedTransaction::end).findFirst().orElse(Long.MAX_VALUE);
    return history.stream().anyMatch(one -> firstCommit < one.start());
  }

  private Stream<RecordedTransaction> committed() {
    return history.stream().filter(one -> one.ending() == Ending.COMMITTED);
  }

  private long count(Ending ending) {
    return history.stream().filter(one -> one.ending() == ending).count();
  }

  private static Optional<String> tooFew(long count, String what, int needed) {
    return count < needed
        ? Optional.of("only " + count + " " + what + ", and a verdict needs " + needed)
        : Optional.empty();
  }
}
