package io.snbkit.cli;

import io.snbkit.acid.Durability;
import io.snbkit.acid.crash.CrashDefaults;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.sdk.limits.Ranges;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a durability check that only a cluster needs. */
final class ClusterCrashOptions {
  static final List<String> FOR_A_PROJECTS_NODES = List.of("--crash", "--reload");
  static final List<String> NAMES =
      List.of("--crash", "--reload", "--replica", "--failover-timeout", "--max-lag");

  private static final long LONGEST_SECONDS = Duration.ofDays(1).toSeconds();

  @Option(
      names = "--crash",
      paramLabel = "all|one|NODE",
      description =
          "Which of a project's nodes to kill: all at once (the default), one that takes updates,"
              + " with a failover, or the node of this name.")
  @Nullable String victim;

  @Option(
      names = "--reload",
      description = "Load a project's nodes afresh, and replace any graph that they hold.")
  boolean reload;

  @Option(
      names = "--replica",
      paramLabel = "URL",
      description = "A further node, which gets updates only after a failover. It can be repeated.")
  List<String> replicas = List.of();

  @Option(
      names = "--failover-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "How long a cluster may take no update before its killed node is started again (default: "
              + CrashDefaults.FAILOVER_SECONDS
              + ").")
  private @Nullable Integer failoverSeconds;

  @Option(
      names = "--max-lag",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "How long a node that shows later updates may go without gaining the missing ones, before"
              + " those count as lost (default: ${DEFAULT-VALUE}).")
  private int lagSeconds = CrashDefaults.LAG_SECONDS;

  Durability applyTo(Durability check) {
    Durability own = check.maxLag(seconds("--max-lag", lagSeconds));
    return failoverSeconds == null
        ? own
        : own.failoverTimeout(seconds("--failover-timeout", failoverSeconds));
  }

  private static Duration seconds(String option, int count) {
    return Duration.ofSeconds(Ranges.require(option, count, 1, LONGEST_SECONDS));
  }
}
