package io.snbkit.acid;

import io.snbkit.acid.crash.FaultDefaults;
import io.snbkit.acid.internal.faults.FaultSettings;
import io.snbkit.sdk.InvalidArgumentException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Says which faults strike during a history, and how. It is immutable, and each setting returns a
 * copy.
 *
 * <pre>{@code
 * AcidSuite.DEFAULT.faults(Faults.of(Set.of(Fault.KILL, Fault.PAUSE))).run(nodes, Progress.NONE);
 * }</pre>
 */
public final class Faults {
  /** Gives each node whatever faults its {@link NodeControl} can cause. */
  public static final Faults ALL = new Faults();

  private Set<Fault> kinds = Set.of();
  private List<String> nodes = List.of();
  private boolean atOnce;
  private Optional<Crashable> whole = Optional.empty();
  private Duration interval = Duration.ofSeconds(FaultDefaults.INTERVAL_SECONDS);
  private Duration timeout = Duration.ofSeconds(FaultDefaults.TIMEOUT_SECONDS);
  private Duration recovery = Duration.ofSeconds(FaultDefaults.RECOVERY_SECONDS);

  private Faults() {}

  private Faults with(Consumer<Faults> change) {
    Faults copy = new Faults();
    copy.kinds = kinds;
    copy.nodes = nodes;
    copy.atOnce = atOnce;
    copy.whole = whole;
    copy.interval = interval;
    copy.timeout = timeout;
    copy.recovery = recovery;
    change.accept(copy);
    return copy;
  }

  /** Asks for each of these kinds at least once. Every node that may be struck must have them. */
  public static Faults of(Set<Fault> kinds) {
    if (kinds.isEmpty()) {
      throw new InvalidArgumentException("no fault is selected; name at least one");
    }
    return ALL.with(copy -> copy.kinds = EnumSet.copyOf(kinds));
  }

  /** Spares every node but these. */
  public Faults on(List<String> nodeNames) {
    if (nodeNames.isEmpty()) {
      throw new InvalidArgumentException("no node is selected; name at least one");
    }
    return with(copy -> copy.nodes = List.copyOf(nodeNames));
  }

  /** Lets each fault strike the nodes together. By default it strikes one of them. */
  public Faults atOnce() {
    return with(copy -> copy.atOnce = true);
  }

  /** Kills and starts the cluster in this way when a kill strikes all its nodes together. */
  public Faults wholeCluster(Crashable cluster) {
    return with(copy -> copy.whole = Optional.of(cluster));
  }

  /** Sets about how long a fault lasts, and the calm between two. The default is 5 seconds. */
  public Faults interval(Duration time) {
    TimedHistory.requireTime("the interval of the faults", time);
    return with(copy -> copy.interval = time);
  }

  /** Sets the time after which a transaction's outcome counts as unknown. The default is 5 s. */
  public Faults transactionTimeout(Duration time) {
    TimedHistory.requireTime("the timeout of a transaction", time);
    return with(copy -> copy.timeout = time);
  }

  /**
   * Sets how long the nodes may take to recover from a fault. The default is 120 s. A call of a
   * control may take as long, and never less than the default.
   */
  public Faults recoveryTimeout(Duration time) {
    TimedHistory.requireTime("the timeout of a recovery", time);
    return with(copy -> copy.recovery = time);
  }

  FaultSettings settings() {
    return new FaultSettings(kinds, nodes, atOnce, whole, interval, timeout, recovery);
  }
}
