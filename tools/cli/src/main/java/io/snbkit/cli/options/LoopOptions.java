package io.snbkit.cli.options;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.RunListener;
import io.snbkit.validation.RunOptions;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that compare answers, which choose the lines and limit the wait. */
public final class LoopOptions {
  @Option(
      names = "--only",
      split = ",",
      paramLabel = "TYPE",
      description =
          "Compare only these operation types, as in IC1,IS2. Every update is still sent.")
  private @Nullable List<String> only;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "TYPE",
      description = "Compare all types but these, as in IC13,IC14. Every update is still sent.")
  private List<String> without = List.of();

  @Option(
      names = "--lines",
      paramLabel = "LINES",
      description =
          "Compare only these lines, as in 17,40-45, and show the rows of a mismatch side by side."
              + " The updates before them are sent too.")
  private @Nullable List<String> lines;

  @Option(names = "--fail-fast", description = "Stop at the first mismatch, and show its rows.")
  private boolean failFast;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Give up on a call after this long (default: never). A read is cancelled and counts as a"
              + " mismatch, and an update ends the run.")
  private @Nullable Integer timeout;

  /** Returns the types of {@code --only}, or else all of them. */
  public Set<OperationType> only() {
    return only == null ? EnumSet.allOf(OperationType.class) : types(only);
  }

  /** Tells whether so few mismatches are expected that each is shown with all its rows. */
  public boolean showsRows() {
    return lines != null || failFast;
  }

  public RunOptions options(RunListener listener) {
    if (types(without).containsAll(only())) {
      throw new InvalidArgumentException("--without leaves no type to compare; name fewer there");
    }
    RunOptions options = RunOptions.DEFAULT.without(types(without)).listener(listener);
    Duration limit = limit();
    options = limit == null ? options : options.timeout(limit);
    options = lines == null ? options : options.lines(String.join(",", lines));
    return failFast ? options.failFast() : options;
  }

  /** Puts the calls outside the run under the time limit too, and keeps a hang from the exit. */
  public Backend watched(Backend backend, RunListener listener) {
    return WatchedBackend.of(backend, limit(), listener::notice);
  }

  private @Nullable Duration limit() {
    return timeout == null
        ? null
        : Duration.ofSeconds(Ranges.require("--timeout", timeout, 1, Integer.MAX_VALUE));
  }

  private static Set<OperationType> types(List<String> names) {
    return names.stream().map(OperationType::parse).collect(Collectors.toSet());
  }
}
