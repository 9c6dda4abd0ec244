package io.snbkit.acid;

import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.run.NodeConnections;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds the settings of a run. A suite is immutable, and each setting returns a copy.
 *
 * <pre>{@code
 * AcidResult result = AcidSuite.DEFAULT.claim(Model.SNAPSHOT_ISOLATION).run(backend, Progress.NONE);
 * }</pre>
 */
public final class AcidSuite {
  /** Runs the three tiers that use transactions, at the backend's strongest setting. */
  public static final AcidSuite DEFAULT = new AcidSuite();

  private static final int MAX_REPEATS = 100_000;
  private static final int MIN_TRANSACTIONS = 100;
  private static final int MAX_TRANSACTIONS = 2_000_000;

  @Nullable Isolation isolation;
  @Nullable Model claim;
  Set<Tier> tiers = EnumSet.allOf(Tier.class);
  boolean oneShot;
  private boolean staleReadsAsked;
  // A strong-session claim allows stale reads without being asked.
  boolean allowsStaleReads;
  boolean allowsUntestedNodes;
  long seed = 1;
  int repeats = 1;
  OptionalInt historyLength = OptionalInt.empty();
  @Nullable Duration duration;
  @Nullable Faults faults;
  @Nullable Path historyFile;
  HistoryFormat historyFormat = HistoryFormat.SNBKIT;
  @Nullable Dataset updates;

  private AcidSuite() {}

  private AcidSuite with(Consumer<AcidSuite> change) {
    AcidSuite copy = new AcidSuite();
    copy.isolation = isolation;
    copy.claim = claim;
    copy.tiers = tiers;
    copy.oneShot = oneShot;
    copy.staleReadsAsked = staleReadsAsked;
    copy.allowsUntestedNodes = allowsUntestedNodes;
    copy.seed = seed;
    copy.repeats = repeats;
    copy.historyLength = historyLength;
    copy.duration = duration;
    copy.faults = faults;
    copy.historyFile = historyFile;
    copy.historyFormat = historyFormat;
    copy.updates = updates;
    change.accept(copy);
    copy.settleStaleReads();
    return copy;
  }

  private void settleStaleReads() {
    Order order = claim == null ? Order.NONE : claim.order();
    if (staleReadsAsked && order == Order.REAL_TIME) {
      throw new InvalidArgumentException(
          "%s rules out stale reads, so they cannot be allowed; claim a model without real-time order, such as serializable or strong-session-serializable"
              .formatted(claim));
    }
    allowsStaleReads = staleReadsAsked || order == Order.SESSION;
  }

  /** Sets the isolation that the backend is asked for. The default is its strongest setting. */
  public AcidSuite isolation(Isolation setting) {
    return with(copy -> copy.isolation = setting);
  }

  /**
   * Sets the model to judge. The default is the one that {@link Model#promisedBy} gives. A
   * strong-session model {@linkplain #allowStaleReads allows stale reads} of other clients'
   * commits.
   */
  public AcidSuite claim(Model model) {
    return with(copy -> copy.claim = model);
  }

  /** Runs only these tiers. {@link Tier#UPDATES} also needs {@link #updates}. */
  public AcidSuite only(Set<Tier> selected) {
    if (selected.isEmpty()) {
      throw new InvalidArgumentException("no tier is selected; name at least one");
    }
    return with(copy -> copy.tiers = EnumSet.copyOf(selected));
  }

  /** Sends whole programs, even to a backend that can be stepped through a transaction. */
  public AcidSuite oneShot() {
    return with(copy -> copy.oneShot = true);
  }

  /**
   * Judges the model as textbooks define it, where a transaction may miss a commit that returned
   * before it began. The commit must still show within 30 seconds.
   *
   * @throws InvalidArgumentException if the claim is a model of real-time order
   */
  public AcidSuite allowStaleReads() {
    return with(copy -> copy.staleReadsAsked = true);
  }

  /**
   * Lets a cluster pass although the sessions reached only some of its nodes. The result's notes
   * then say how many. Without this, such a run is inconclusive.
   */
  public AcidSuite allowUntestedNodes() {
    return with(copy -> copy.allowsUntestedNodes = true);
  }

  /** Fixes the values and the workloads. The threads' timing still varies. The default is 1. */
  public AcidSuite seed(long value) {
    return with(copy -> copy.seed = value);
  }

  /** Runs each of the specification's tests this many times. */
  public AcidSuite repeat(int times) {
    Ranges.require("the number of repeats", times, 1, MAX_REPEATS);
    return with(copy -> copy.repeats = times);
  }

  /**
   * Sets the length of the history, however long that takes. By default the history ends after
   * 2,000 transactions or 10 seconds. Either way it goes on while fewer than 100 have committed.
   */
  public AcidSuite transactions(int count) {
    Ranges.require("the number of transactions", count, MIN_TRANSACTIONS, MAX_TRANSACTIONS);
    return with(copy -> copy.historyLength = OptionalInt.of(count));
  }

  /** Writes the history in the form that {@link HistoryFormat#forName} gives. */
  public AcidSuite saveHistory(Path file) {
    return saveHistory(file, HistoryFormat.forName(file));
  }

  /** Writes the history to a file, for {@link #checkHistory}. It replaces only another history. */
  public AcidSuite saveHistory(Path file, HistoryFormat format) {
    return with(
        copy -> {
          copy.historyFile = file;
          copy.historyFormat = format;
        });
  }

  /**
   * Also checks the eight updates under concurrent reads. That adds persons, forums and messages to
   * the backend for good.
   *
   * @param loaded the data set that the backend holds, for the ids of places and tags
   */
  public AcidSuite updates(Dataset loaded) {
    return with(copy -> copy.updates = loaded);
  }

  /** Runs the history for this long, at no more than 1,000 transactions a second. */
  public AcidSuite duration(Duration time) {
    TimedHistory.requireTime("the duration of the history", time);
    return with(copy -> copy.duration = time);
  }

  /**
   * Causes and heals faults during the history, in an order that the seed fixes. The history takes
   * its {@link #duration}, by default 30 seconds, and longer if a kind of fault is still due.
   */
  public AcidSuite faults(Faults selected) {
    return with(copy -> copy.faults = selected);
  }

  /**
   * Names the faults that a run on these nodes would cause, in their order, and causes none.
   *
   * @throws InvalidArgumentException if a node cannot suffer a fault that was asked for
   */
  public Optional<String> plannedFaults(List<Node> nodes) {
    return TimedHistory.of(this, nodes).flatMap(TimedHistory::plan).map(Object::toString);
  }

  /**
   * Runs the suite, and removes its items again. Only one run at a time may use a database. A
   * backend's failure is part of the result and is not thrown.
   *
   * @throws InvalidArgumentException if the backend does not have the isolation setting
   */
  public AcidResult run(Backend backend, Progress progress) {
    return new AcidRun(this, NodeConnections.of(backend), progress).run();
  }

  /**
   * Runs the suite on the nodes of one database, and spreads the transactions over them. It opens a
   * backend on each node, and closes it again. A node that is down is named in the result.
   *
   * @throws InvalidArgumentException if all the nodes are read-only, two have one name, or one that
   *     writes does not have the isolation setting
   */
  public AcidResult run(List<Node> nodes, Progress progress) {
    try (NodeConnections connections = NodeConnections.of(nodes)) {
      return new AcidRun(this, connections, progress).run();
    }
  }

  /**
   * Checks a history in any {@link HistoryFormat}. Without a claim, one that snbkit saved is judged
   * as its run was, and one of Jepsen's list-append histories by {@link Model#STRICT_SERIALIZABLE}.
   *
   * @throws InvalidArgumentException naming the line, if the file is not a whole history
   */
  public AcidResult checkHistory(Path file) {
    return checkHistory(file, Progress.NONE);
  }

  /** Checks a history as {@link #checkHistory(Path)} does, and reports how much it has read. */
  public AcidResult checkHistory(Path file, Progress progress) {
    return new SavedHistoryCheck(this, file).run(progress);
  }
}
