package io.snbkit.cli;

import io.snbkit.audit.driver.Connector;
import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.audit.tuning.RatioSearch;
import io.snbkit.audit.tuning.RunDurations;
import io.snbkit.audit.tuning.Trial;
import io.snbkit.audit.tuning.TrialDatabase;
import io.snbkit.audit.tuning.Trials;
import io.snbkit.bridge.hosting.DbDescription;
import io.snbkit.cli.options.AccessOptions;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.PropertyOptions;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.protocol.remote.endpoint.Trust;
import io.snbkit.results.CheckReport;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description = {
      "Searches for the smallest time compression ratio that stays 95%% on time.",
      "It makes short runs. It resets the database before each run and at the end, so every commit"
          + " since the load is discarded."
    },
    footer =
        "%nExamples:%n  snbkit tune --data data/sample --target embedded:data/sample%n  snbkit tune"
            + " -P benchmark.properties --driver --reset ./restore-backup.sh")
final class TuneCommand extends Subcommand {
  private static final Predicate<String> TRIAL_FOLDER =
      Pattern.compile("tcr-[0-9.]+").asMatchPredicate();

  @Mixin private PropertyOptions properties;

  @Option(names = "--data", paramLabel = "DATA", description = DATA_FOR_PROPERTIES)
  private @Nullable Path data;

  @Option(
      names = "--target",
      paramLabel = "URL",
      description = TARGET + " The default is the db of the property files.")
  private @Nullable String target;

  @Option(names = "--driver", description = "Run the official driver (default: snbkit's runner).")
  private boolean official;

  @Option(
      names = "--jvm-option",
      paramLabel = "OPTION",
      description = "An option for the driver's JVM, as in --jvm-option=-Xmx8g.")
  private List<String> jvmOptions = new ArrayList<>();

  @Option(
      names = "--reset",
      paramLabel = "COMMAND",
      description = "A shell command that restores the database (default: as 'snbkit reset' does).")
  private @Nullable String reset;

  @Option(
      names = "--start",
      paramLabel = "X",
      description = "The first ratio to try (default: one for 100 operations a second).")
  private @Nullable Double start;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "The length of each run's warm-up (default: 10s).")
  private Duration warmup = Duration.ofSeconds(10);

  @Option(
      names = "--window",
      paramLabel = "TIME",
      description = "The length of each run's measurement (default: 20s).")
  private Duration window = Duration.ofSeconds(20);

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Keep each run's result files here. Those of an earlier search move to DIR/earlier/.")
  private @Nullable Path folder;

  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    DriverProperties keys = keys();
    RunDurations span = new RunDurations(warmup, window);
    Optional<String> command = Optional.ofNullable(reset);
    TrialDatabase database =
        target == null || official
            ? TrialDatabase.of(keys, backends.access.classPath, command)
            : TrialDatabase.at(target, backends.settings(), command);
    Optional<OfficialDriver> driver =
        official
            ? Optional.of(new OfficialDriver(home(), backends.access.classPath, jvmOptions))
            : Optional.empty();
    Optional.ofNullable(folder).ifPresent(TextFiles::createFolder);
    reports.prepare(PropertyOptions.pathsIn(keys));
    if (!backends.access.classPath.isEmpty()) {
      AccessOptions.divertOutput(keys.asMap());
    }
    Optional.ofNullable(target).ifPresent(backends.access::provider);
    reports.describe(subject -> describe(subject, keys));
    if (folder != null) {
      outputs().earlier().setAside(folder, TRIAL_FOLDER.or("reset.log"::equals));
    }
    try (Interruption unused = new Interruption();
        ScratchFolder scratch = new ScratchFolder()) {
      Path results = Objects.requireNonNullElse(folder, scratch.path);
      return search(new Trials(keys, span, database, driver, results, progress()));
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    } finally {
      if (folder != null && !holdsATrial(folder)) {
        outputs().earlier().putBack();
      }
    }
  }

  private static boolean holdsATrial(Path folder) {
    return EarlierResults.named(folder, TRIAL_FOLDER).stream()
        .anyMatch(trial -> !Folders.children(trial).isEmpty());
  }

  private DriverProperties keys() {
    RunData run = properties.read(data);
    DriverProperties keys = run.benchmarkKeys();
    announce(run);
    for (String key : List.of(Token.FILE_SETTING, Trust.SETTING)) {
      String value = backends.settings().getOrDefault(key, "");
      keys = value.isEmpty() ? keys : keys.with(key, value);
    }
    if (target == null && keys.text(DriverKeys.DB).isEmpty()) {
      throw wrongUsage("name the database, with --target or as db in a property file");
    }
    return target == null || !official
        ? keys
        : Connector.aimedAt(target, keys)
            .orElseThrow(
                () ->
                    wrongUsage(
                        "the driver needs an http or grpc --target, or else a db in a property"
                            + " file"));
  }

  private int search(Trials trials) throws InterruptedException {
    long began = System.nanoTime();
    List<Trial> done = new ArrayList<>();
    RatioSearch.Result result;
    try {
      result =
          RatioSearch.run(
              trials,
              start == null ? OptionalDouble.empty() : OptionalDouble.of(start),
              trial -> {
                done.add(trial);
                out().println(trial.describe());
              });
    } catch (InterruptedException | SnbException e) {
      if (e instanceof SnbException && !Thread.currentThread().isInterrupted()) {
        throw e;
      }
      Thread.currentThread().interrupt();
      return reportInterrupted(done, began);
    }
    result.warnings().forEach(this::warn);
    if (result.ratio().isPresent()) {
      out()
          .println("A database slows as it grows, so confirm the ratio with a run of full length.");
    }
    int exitCode = conclude(result, result.verdict(), result.summary(), began);
    trials.restore();
    return exitCode;
  }

  /** An unfinished search names no ratio, but its trials tell where to start the next. */
  private int reportInterrupted(List<Trial> done, long began) {
    String summary =
        "the search was interrupted after %s trials, and the database was not restored"
            .formatted(done.size());
    RatioSearch.Result result = new RatioSearch.Result(done, OptionalDouble.empty(), false);
    return conclude(result, Verdict.INCONCLUSIVE, summary, began);
  }

  private void describe(SubjectRecorder subject, DriverProperties keys) {
    if (target == null || official) {
      Connector.describe(keys, subject, progress());
      return;
    }
    try (Backend backend = backends.open(target)) {
      subject.backend(backend);
    } catch (UnavailableException e) {
      // The command of --reset may be what starts the database.
    }
    DbDescription.addDataset(subject, keys.asMap(), progress());
    subject.target(target);
  }

  private int conclude(RatioSearch.Result result, Verdict verdict, String summary, long began) {
    Duration duration = Duration.ofNanos(System.nanoTime() - began);
    return reports.conclude(
        CheckReport.single("tune", verdict, summary, duration, result.json(official)));
  }
}
