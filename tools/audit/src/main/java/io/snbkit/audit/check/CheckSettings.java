package io.snbkit.audit.check;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Everything that a caller can choose about a check. */
public final class CheckSettings {
  public static final int TIMEOUT_SECONDS = 60;
  public static final int START_SECONDS = 120;

  public Set<CheckStep> steps = EnumSet.allOf(CheckStep.class);

  /** Without a data set, the check generates the sample. */
  public Optional<Path> data = Optional.empty();

  /** The folder of the update streams, if the user has chosen one. */
  public Optional<Path> updates = Optional.empty();

  /** These files take the place of the data set's own. */
  public List<Path> validationFiles = List.of();

  /** Whether a graph that no check has loaded may be replaced, updated and reset. */
  public boolean replace;

  /** Whether the durability step cuts the power of a scratch disk, where it can. */
  public boolean cutsPower = true;

  /** Whether the ACID suite kills, pauses and isolates the nodes that a project names. */
  public boolean causesFaults = true;

  public Optional<Isolation> isolation = Optional.empty();
  public Optional<Model> claim = Optional.empty();
  public AcidSuite acid = AcidSuite.DEFAULT;
  public Duration timeout = Duration.ofSeconds(TIMEOUT_SECONDS);
  public Duration startTimeout = Duration.ofSeconds(START_SECONDS);

  /** Validation and the ACID suite run over each route, and the other steps over the last. */
  public List<ReferenceRoute> routes = List.of(ReferenceRoute.DIRECT);

  /** The benchmark tries this schedule first, and runs unthrottled if it falls behind. */
  public OptionalDouble timeCompressionRatio = OptionalDouble.empty();

  /** The benchmark has the mix of this scale factor, or else of the data set's nearest. */
  public Optional<ScaleFactor> scaleFactor = Optional.empty();

  public OwnLoads ownLoads = OwnLoads.inStateFolder();

  /** What the results call the target, in place of its URL. */
  public Optional<String> targetName = Optional.empty();

  /** What the report says about the system, beside the name that the backend gives. */
  public Map<String, String> system = Map.of();
}
