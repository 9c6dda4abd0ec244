package io.snbkit.acid;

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
import java.util.function.Consumer;

/**
 * Checks that every acknowledged update survives a crash. Each setting returns a changed copy, and
 * refuses a value that is out of range with an {@link InvalidArgumentException}.
 */
public final class Durability {
  private static final int MAX_ROUNDS = 10_000;
  private static final Duration MAX_START_TIMEOUT = Duration.ofDays(1);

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
    Ranges.require(
        "the start timeout in seconds", time.toSeconds(), 1, MAX_START_TIMEOUT.toSeconds());
    return with(own -> own.startTimeout = time);
  }

  /** Sets whether every second round also kills the recovering server. By default it does. */
  public Durability killInRecovery(boolean kill) {
    return with(own -> own.killInRecovery = kill);
  }

  /** Lets a run pass although the backend could not show some updates whole. */
  public Durability allowUnverifiable() {
    return with(own -> own.allowUnverifiable = true);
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
    return new CrashRounds(dataset, settings, server, folder, progress).run();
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
