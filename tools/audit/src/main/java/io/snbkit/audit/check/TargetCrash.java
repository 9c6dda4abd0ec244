package io.snbkit.audit.check;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.reference.ReferenceCrash;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The durability check on a target that needs no options to be started and killed. */
public final class TargetCrash {
  private TargetCrash() {}

  /** Returns the reason why the target cannot be crashed, with the remedy. */
  public static Optional<String> obstacle(CheckTarget target) {
    if (target.hasStartCommand()) {
      return Optional.empty();
    }
    return switch (target.location()) {
      case LOCAL_FILES -> Optional.empty();
      case MEMORY -> Optional.of("the backend keeps its data in memory; name a store or a file");
      case SERVER ->
          Optional.of(
              "snbkit cannot start and kill this server; "
                  + target.addKeys("start=COMMAND and kill=COMMAND"));
    };
  }

  /**
   * Uses the project's commands, or else serves an engine with local files in a process of its own.
   * The result says what was killed.
   */
  public static DurabilityResult run(
      Durability check,
      Dataset dataset,
      CheckTarget target,
      ReferenceRoute via,
      Path folder,
      Progress progress) {
    if (!target.hasStartCommand()) {
      return killed(
          "a Java process that served the engine, and every program that it had started",
          ReferenceCrash.run(check, target.url(), target.settings(), via, folder, progress));
    }
    Path log = folder.resolve(ReferenceCrash.SERVER_LOG);
    try (ServerProcess server = target.server(dataset, log)) {
      try {
        return killed(
            target.hasKillCommand()
                ? "whatever the project's kill command ends"
                : "the project's start command, and all its descendants",
            check.crash(server, folder, progress));
      } finally {
        server.stop();
      }
    }
  }

  private static DurabilityResult killed(String what, DurabilityResult result) {
    if (result.rounds().isEmpty()) {
      return result;
    }
    List<String> warnings = new ArrayList<>(result.warnings());
    warnings.add("only this was killed: " + what);
    return new DurabilityResult(
        result.operations(),
        result.inFlight(),
        result.partial(),
        result.losses(),
        result.rounds(),
        result.doubts(),
        warnings,
        result.duration(),
        result.conditions());
  }
}
