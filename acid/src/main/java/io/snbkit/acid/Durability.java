package io.snbkit.acid;

import io.snbkit.acid.internal.durability.CrashPlan;
import io.snbkit.acid.internal.durability.CrashRounds;
import io.snbkit.acid.internal.durability.CrashSettings;
import io.snbkit.acid.internal.durability.PostCrashCheck;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks that every acknowledged update survives a crash. Each setting returns a changed copy, and
 * refuses a value that is out of range with an {@link InvalidArgumentException}.
 */
public final class Durability {
  private static final int MAX_ROUNDS = 10_000;
  private static final Duration LONGEST_WAIT = Duration.ofDays(1);

  private final Dataset dataset;
  private final CrashSettings settings;

  private Durability(Dataset dataset, CrashSettings settings) {
    this.dataset = dataset;
    this.settings = settings;
  }

  /** Plans one crash under 16 writers, after at most 5,000 updates of this data set. */
  public static Durability of(Dataset dataset) {
    return new Durability(dataset, new CrashSettings());
  }

  private Durability with(Consumer<CrashSettings> change) {
    CrashSettings changed = settings.copy();
    change.accept(changed);
    return new Durability(dataset, changed);
  }

  /** Sets the number of crashes. Each round continues the streams where the last one ended. */
  public Durability rounds(int count) {
    return with(own -> own.rounds = (int) Ranges.require("rounds", count, 1, MAX_ROUNDS));
  }

  public Durability writers(int threads) {
    return with(own -> own.writers = Ranges.threads("writers", threads));
  }

  /** A kill comes after a quarter to all of this many updates, or sooner with short streams. */
  public Durability updates(int count) {
    return with(own -> own.updates = Ranges.require("updates", count, 1, Integer.MAX_VALUE));
  }

  /** Decides the moments of the kills. */
  public Durability seed(long seed) {
    return with(own -> own.seed = seed);
  }

  /** Sets how long a start of the server may take. The default is 10 minutes. */
  public Durability startTimeout(Duration time) {
    Ranges.require("the start timeout in seconds", time.toSeconds(), 1, LONGEST_WAIT.toSeconds());
    return with(own -> own.startTimeout = time);
  }

  /**
   * Sets how long a cluster may take no update before its killed node is started again. The default
   * is 30 seconds. A single address that shows no sign of a cluster gets this time only if it is
   * set.
   */
  public Durability failoverTimeout(Duration time) {
    Ranges.require("the failover timeout in ms", time.toMillis(), 1, LONGEST_WAIT.toMillis());
    return with(own -> own.failover = Optional.of(time));
  }

  /**
   * Sets how long a node that shows later updates may go without gaining the missing ones, before
   * those count as lost. The default is 10 seconds.
   */
  public Durability maxLag(Duration time) {
    Ranges.require("the longest lag in ms", time.toMillis(), 1, LONGEST_WAIT.toMillis());
    return with(own -> own.maxLag = time);
  }

  /** Sets whether every second round also kills the recovering server. By default it does. */
  public Durability killInRecovery(boolean kill) {
    return with(own -> own.killInRecovery = kill);
  }

  /** Lets a run pass although the backend could not show some updates whole. */
  public Durability allowUnverifiable() {
    return with(own -> own.allowUnverifiable = true);
  }

  /** Says whether the caller has just loaded the backend, so that no failure advises a reload. */
  public Durability justLoaded(boolean loaded) {
    return with(own -> own.justLoaded = loaded);
  }

  /** States that the caller saw the backend stop, even if no journal shows the outage. */
  public Durability sawOutage() {
    return with(own -> own.sawOutage = true);
  }

  /**
   * Starts a server that holds the freshly loaded data set, and crashes it under load. The server
   * is killed again at the end. The rounds' journals go to {@code folder}, and those of an earlier
   * check move to its subfolder {@code earlier}.
   */
  public DurabilityResult crash(Crashable server, Path folder, Progress progress) {
    return crash(server, List.of(), folder, progress);
  }

  /**
   * Does the same with a cluster, and sees for itself which of the nodes the kill ends. The updates
   * go to the nodes that take them, or through {@link Crashable#connect} if all are read-only.
   */
  public DurabilityResult crash(
      Crashable cluster, List<Node> nodes, Path folder, Progress progress) {
    return run(CrashPlan.ofServer(cluster, nodes), folder, progress);
  }

  /**
   * Kills all the nodes of a running, freshly loaded cluster at once. It starts them again, checks
   * each, and leaves them running.
   */
  public DurabilityResult crashAll(
      Crashable cluster, List<Node> nodes, Path folder, Progress progress) {
    return run(CrashPlan.ofAllNodes(cluster, nodes), folder, progress);
  }

  /**
   * Kills a node that is taking updates in a running, freshly loaded cluster, and lets the load go
   * on. It checks the survivors, restarts the node, and checks all the nodes. The rounds take the
   * writable nodes in turn.
   *
   * @throws InvalidArgumentException if no such node can be killed
   */
  public DurabilityResult crashOne(List<Node> nodes, Path folder, Progress progress) {
    return run(CrashPlan.ofOneNode(nodes, Optional.empty()), folder, progress);
  }

  /** Does as {@link #crashOne} does, but kills the node of this name, whatever its role. */
  public DurabilityResult crashNode(List<Node> nodes, String name, Path folder, Progress progress) {
    return run(CrashPlan.ofOneNode(nodes, Optional.of(name)), folder, progress);
  }

  private DurabilityResult run(CrashPlan plan, Path folder, Progress progress) {
    return new CrashRounds(dataset, settings, plan, folder, progress).run();
  }

  /** Checks a restarted backend against {@link io.snbkit.journal.Journal}s. It only reads. */
  public DurabilityResult checkJournals(Backend backend, List<Path> journals, Progress progress) {
    return new PostCrashCheck(dataset, settings, backend, progress).journals(journals);
  }

  /** Checks a restarted backend against the LDBC driver's {@code results_log.csv} files. */
  public DurabilityResult checkDriverLogs(Backend backend, List<Path> logs, Progress progress) {
    return new PostCrashCheck(dataset, settings, backend, progress).driverLogs(logs);
  }
}
