package io.snbkit.audit.demo;

import io.snbkit.acid.AcidSuite;
import io.snbkit.audit.check.Check;
import io.snbkit.audit.check.CheckConsole;
import io.snbkit.audit.check.CheckSettings;
import io.snbkit.audit.check.CheckTarget;
import io.snbkit.audit.check.OwnLoads;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.files.ScratchFolder;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The check of the reference server on the sample, over both protocols. */
public final class Demo {
  private static final int HISTORY_LENGTH = 300;

  /** This ratio gives about 700 operations a second on the sample, in the mix of SF1. */
  private static final double RATIO = 0.000012;

  private Demo() {}

  /**
   * Runs the check. The result files and the report go to {@code results} only at the end, after
   * {@code makeRoom} has moved an earlier run's away.
   */
  public static Check.Result run(
      Semantics semantics, Path results, Runnable makeRoom, CheckConsole console) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      CheckSettings settings = new CheckSettings();
      settings.routes = List.of(ReferenceRoute.HTTP, ReferenceRoute.GRPC);
      settings.acid = AcidSuite.DEFAULT.transactions(HISTORY_LENGTH);
      settings.timeCompressionRatio = OptionalDouble.of(RATIO);
      settings.scaleFactor = Optional.of(ScaleFactor.SF1);
      settings.ownLoads = new OwnLoads(scratch.path.resolve("state"));
      settings.targetName = Optional.of("the demo's server");
      settings.system =
          Map.of(
              SystemDescription.NAME,
              "snbkit's reference server on the sample",
              "data.generator",
              "snbkit generate");
      CheckTarget store =
          new CheckTarget(
              "embedded:" + scratch.path.resolve("store"),
              Map.of(Semantics.SETTING, semantics.name()));
      Check.Result result = Check.run("demo", store, settings, scratch.path, () -> {}, console);
      Futures.requireNotInterrupted();
      makeRoom.run();
      Check.copy(scratch.path, Check.files(results), results);
      return result;
    }
  }
}
