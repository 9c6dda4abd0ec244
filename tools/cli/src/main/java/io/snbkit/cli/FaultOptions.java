package io.snbkit.cli;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Crashable;
import io.snbkit.acid.Fault;
import io.snbkit.acid.Faults;
import io.snbkit.acid.crash.FaultDefaults;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for the duration of a history, and for the faults that strike during it. */
final class FaultOptions {
  /** These options mean nothing without {@code --faults}. */
  static final List<String> DETAILS =
      List.of(
          "--fault-nodes",
          "--all-at-once",
          "--fault-interval",
          "--transaction-timeout",
          "--recovery-timeout");

  private static final String ALL = "all";
  // An injection, a failover and a healing may each be under way or due, with a check besides.
  private static final int STEPS_TO_HEAL = 4;

  @Option(
      names = "--faults",
      split = ",",
      paramLabel = "FAULT",
      description =
          "Cause and heal these faults during the history: kill, pause, isolate, or all for"
              + " whatever the nodes can suffer. A project's node keys say how.")
  private List<String> kinds = new ArrayList<>();

  @Option(
      names = "--duration",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Run the history for this long (default with --faults: "
              + FaultDefaults.DURATION_SECONDS
              + "). It goes on until each kind of fault has struck and is healed.")
  private @Nullable Integer duration;

  @Option(
      names = "--fault-interval",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "About how long a fault lasts, and the calm after it (default: ${DEFAULT-VALUE}).")
  private int interval = FaultDefaults.INTERVAL_SECONDS;

  @Option(
      names = "--fault-nodes",
      split = ",",
      paramLabel = "NAME",
      description = "Let the faults strike only these nodes.")
  private List<String> nodes = new ArrayList<>();

  @Option(
      names = "--all-at-once",
      description = "Let each fault strike all the nodes together, and not one of them.")
  private boolean atOnce;

  @Option(
      names = "--transaction-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Under faults, when a client gives a transaction up as unknown (default:"
              + " ${DEFAULT-VALUE}).")
  private int timeout = FaultDefaults.TIMEOUT_SECONDS;

  @Option(
      names = "--recovery-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "How long the nodes may take to recover from a fault (default: ${DEFAULT-VALUE}).")
  private int recovery = FaultDefaults.RECOVERY_SECONDS;

  boolean areAsked() {
    return !kinds.isEmpty();
  }

  /** Returns the time that healing may need after Ctrl-C. */
  Duration timeToHeal() {
    long step = Math.max(recovery, FaultDefaults.RECOVERY_SECONDS);
    return Duration.ofSeconds(areAsked() ? STEPS_TO_HEAL * step : 0);
  }

  /** Adds the options to the suite. {@code whole} kills and starts all the nodes together. */
  AcidSuite applyTo(AcidSuite suite, Optional<Crashable> whole) {
    AcidSuite timed = duration == null ? suite : suite.duration(Duration.ofSeconds(duration));
    if (!areAsked()) {
      return timed;
    }
    Faults faults =
        selected()
            .interval(Duration.ofSeconds(interval))
            .transactionTimeout(Duration.ofSeconds(timeout))
            .recoveryTimeout(Duration.ofSeconds(recovery));
    faults = nodes.isEmpty() ? faults : faults.on(nodes.stream().map(String::strip).toList());
    faults = atOnce ? faults.atOnce() : faults;
    return timed.faults(whole.map(faults::wholeCluster).orElse(faults));
  }

  private Faults selected() {
    return kinds.size() == 1 && EnumNames.asId(kinds.get(0)).equals(ALL)
        ? Faults.ALL
        : Faults.of(kinds.stream().map(FaultOptions::kind).collect(Collectors.toSet()));
  }

  private static Fault kind(String typed) {
    return Arrays.stream(Fault.values())
        .filter(kind -> EnumNames.id(kind).equals(EnumNames.asId(typed)))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    "--faults has %s; give some of %s, or only %s"
                        .formatted(
                            Display.value(typed), EnumNames.list(List.of(Fault.values())), ALL)));
  }
}
