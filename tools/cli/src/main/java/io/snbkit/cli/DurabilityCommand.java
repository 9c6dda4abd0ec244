package io.snbkit.cli;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.CrashDefaults;
import io.snbkit.acid.crash.RoundJournals;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.audit.check.CheckTarget;
import io.snbkit.audit.check.TargetCrash;
import io.snbkit.audit.check.TargetPowerCut;
import io.snbkit.audit.cluster.ClusterDurability;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.audit.reference.ReferenceCrash;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "durability",
    description = {
      "Kills a server or a cluster's nodes under load, restarts them, and checks every acknowledged"
          + " update.",
      "With --journal or --results-log it only checks, after a crash that you have caused."
    },
    footer =
        "%nExamples:%n  snbkit durability --data data/sample --rounds 3%n  snbkit durability --data"
            + " data/sample --start './my-server' --target http://127.0.0.1:10000%n  snbkit"
            + " durability --data data/sample --target examples/galera --crash one%n  snbkit"
            + " durability --data data/sample --journal journal.jsonl --target"
            + " http://127.0.0.1:10000")
final class DurabilityCommand extends Subcommand {
  private static final List<String> ONLY_WITH_A_CRASH =
      List.of(
          "--start",
          "--kill",
          "--via",
          "--rounds",
          "--writers",
          "--seed",
          "--start-timeout",
          "--kill-in-recovery",
          "--power-loss",
          "--out");

  private static final String OWN_SERVER =
      "for your own server, give both --start COMMAND and --target URL; to check one that is"
          + " running, give --journal FILE";

  /** After Ctrl-C the nodes are stopped one by one, and each may take seconds. */
  private static final Duration TIME_TO_STOP_NODES = Duration.ofMinutes(1);

  private static final Predicate<String> RUN_FILES =
      RoundJournals.NAME
          .or(ReferenceCrash.SERVER_LOG::equals)
          .or(ReferenceCrash.STORE::equals)
          .or(ClusterTarget.LOGS);

  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Option(
      names = "--start",
      paramLabel = "COMMAND",
      description =
          "A shell command that starts your server on the freshly loaded data, and restarts it"
              + " without loading again (default: the reference server).")
  private @Nullable String start;

  @Option(
      names = "--kill",
      paramLabel = "COMMAND",
      description =
          "A shell command that kills your server, if that detaches (default: SIGKILL to the start"
              + " command and all its descendants).")
  private @Nullable String kill;

  @Option(
      names = "--target",
      paramLabel = "URL|DIR",
      description =
          "Where your server answers. A project with the key start, a store and an engine with"
              + " local files need no --start. With --start, repeat it for each node of a cluster.")
  private List<String> targets = List.of();

  @Option(
      names = "--via",
      paramLabel = "TRANSPORT",
      description =
          "How to reach snbkit's own server: http (the default), http-lean, grpc or grpc-stream.")
  private ReferenceRoute via = ReferenceRoute.HTTP;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "The number of crashes (default: ${DEFAULT-VALUE}).")
  private int rounds = 1;

  @Option(
      names = "--writers",
      paramLabel = "N",
      description = "The number of threads for the updates (default: ${DEFAULT-VALUE}).")
  private int writers = CrashDefaults.WRITERS;

  @Mixin private CrashUpdatesOption updates;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed that picks the moments of the kills (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(
      names = "--start-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description = "How long a start may take (default: ${DEFAULT-VALUE}).")
  private int startSeconds = CrashDefaults.START_SECONDS;

  @Option(
      names = "--kill-in-recovery",
      arity = "1",
      paramLabel = "true|false",
      description =
          "Whether every second round also kills the recovery (default: true, but false with"
              + " --kill or a project's nodes).")
  private @Nullable Boolean killInRecovery;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Keep the journals and the server's output here. Those of an earlier run move to"
              + " DIR/earlier/.")
  private @Nullable Path folder;

  @Option(
      names = "--journal",
      paramLabel = "FILE",
      description =
          "Cause no crash, and check the updates in this journal. It can be given several times.")
  private List<Path> journals = List.of();

  @Option(
      names = "--results-log",
      paramLabel = "FILE",
      description =
          "Cause no crash, and check the updates that the LDBC driver's results_log.csv shows.")
  private List<Path> logs = List.of();

  @Option(
      names = "--saw-outage",
      description =
          "With --journal or --results-log: state that you saw the server stop, which a results log"
              + " never shows.")
  private boolean sawOutage;

  @Option(
      names = "--allow-unverifiable",
      description = "Pass even if the server cannot show some updates whole.")
  private boolean allowUnverifiable;

  @Mixin private ClusterCrashOptions cluster;
  @Mixin private PowerLossOptions power;
  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Dataset dataset = announce(updates.open(data, logs));
    Durability check =
        Durability.of(dataset)
            .rounds(rounds)
            .writers(writers)
            .updates(updates.count().orElse(CrashDefaults.UPDATES))
            .seed(seed)
            .justLoaded(targets.isEmpty() || cluster.reload || power.isGiven())
            .startTimeout(Duration.ofSeconds(startSeconds))
            .killInRecovery(Objects.requireNonNullElse(killInRecovery, kill == null));
    check = cluster.applyTo(check);
    check = allowUnverifiable ? check.allowUnverifiable() : check;
    check = sawOutage ? check.sawOutage() : check;
    power.check(folder, reports);
    if (folder != null) {
      TextFiles.createFolder(folder);
    }
    // For other commands --journal names an output, so it must be declared an input here.
    updates.folder().map(List::of).ifPresent(outputs()::protect);
    reports.prepare(journals);
    try (Interruption unused = new Interruption(TIME_TO_STOP_NODES)) {
      DurabilityResult result =
          journals.isEmpty() && logs.isEmpty() ? crash(check, dataset) : checkOnly(check);

      DurabilityReport report = new DurabilityReport(result);
      report.print(out());
      reports.describe(subject -> describe(subject, result, dataset));
      return reports.conclude(report.check());
    }
  }

  private void describe(SubjectRecorder subject, DurabilityResult result, Dataset dataset) {
    result.conditions().backend().ifPresent(subject::backend);
    subject.nodes(result.conditions().nodes(), result.conditions().nodeInstances());
    subject.target(Objects.requireNonNullElse(target(), "")).dataset(dataset, progress());
    if (!result.conditions().killed()) {
      subject.input(journals.isEmpty() ? logs : journals);
    }
  }

  private @Nullable String target() {
    return targets.isEmpty() ? null : targets.get(0);
  }

  private DurabilityResult crash(Durability check, Dataset dataset) {
    String target = target();
    if ((start != null && target == null) || (kill != null && start == null)) {
      throw wrongUsage(OWN_SERVER);
    }
    boolean ownNodes = usesProjectsNodes();
    Optional<CheckTarget> own =
        Optional.ofNullable(target)
            .filter(unused -> start == null && !ownNodes)
            .map(this::crashable);
    boolean byCommand =
        start != null || ownNodes || own.filter(CheckTarget::hasStartCommand).isPresent();
    if (via == ReferenceRoute.DIRECT || (byCommand && givenOptions().contains("--via"))) {
      throw wrongUsage("--via names a transport, and is only for snbkit's own server");
    }
    if (sawOutage) {
      throw wrongUsage("--saw-outage goes with --journal or --results-log");
    }
    String url = target;
    if (url != null
        && start != null
        && backends.access.provider(url).location(url) != BackendProvider.Location.SERVER) {
      throw wrongUsage(
          "an embedded target is in this process, and cannot be killed; leave out --start, and"
              + " snbkit serves it in another");
    }
    if (folder != null) {
      outputs().earlier().setAside(folder, RUN_FILES);
    }
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path work = Objects.requireNonNullElse(folder, scratch.path);
      if (power.isGiven()) {
        boolean slowKill = ownNodes || own.filter(CheckTarget::hasKillCommand).isPresent();
        return cutPower(
            slowKill && killInRecovery == null ? check.killInRecovery(false) : check,
            dataset,
            work);
      }
      if (ownNodes) {
        return crashNodes(check, dataset, work);
      }
      if (own.isPresent()) {
        boolean slowKill = own.get().hasKillCommand() && killInRecovery == null;
        return TargetCrash.run(
            slowKill ? check.killInRecovery(false) : check,
            dataset,
            own.get(),
            via,
            work,
            progress());
      }
      if (start == null || url == null) {
        return ReferenceCrash.run(check, dataset, via, backends.semantics, work, progress());
      }
      try (ServerProcess server =
          ServerProcess.ofShell(
              ShellCommand.of(start),
              Optional.ofNullable(kill).map(ShellCommand::of),
              work.resolve(ReferenceCrash.SERVER_LOG),
              () -> backends.open(url))) {
        return new ClusterDurability(check, backends.settings(), work, progress())
            .onUrls(server, targets, cluster.replicas);
      }
    } finally {
      if (folder != null && EarlierResults.named(folder, RoundJournals.NAME).isEmpty()) {
        outputs().earlier().putBack();
      }
    }
  }

  /** Refuses the options of a cluster that do not fit the way in which its nodes are named. */
  private boolean usesProjectsNodes() {
    // Finding a provider also keeps what a vendor's code prints apart from the results.
    Stream.concat(targets.stream(), cluster.replicas.stream()).forEach(backends.access::provider);
    if (start == null && (targets.size() > 1 || !cluster.replicas.isEmpty())) {
      throw wrongUsage(
          "several nodes need --start COMMAND, and --kill COMMAND to end only some of them; or name"
              + " them in a project");
    }
    boolean named =
        start == null
            && !targets.isEmpty()
            && ClusterDurability.namesNodes(targets.get(0), backends.settings());
    for (String option : givenOptions()) {
      if (!named && ClusterCrashOptions.FOR_A_PROJECTS_NODES.contains(option)) {
        throw wrongUsage(
            option
                + " needs a project that names its nodes, as in node.n1.url=URL, and no --start");
      }
    }
    return named;
  }

  private DurabilityResult crashNodes(Durability check, Dataset dataset, Path work) {
    Durability own = check.killInRecovery(Boolean.TRUE.equals(killInRecovery));
    return new ClusterDurability(own, backends.settings(), work, progress())
        .onProject(
            targets.get(0),
            Optional.ofNullable(cluster.victim),
            dataset,
            cluster.reload,
            Duration.ofSeconds(startSeconds));
  }

  private DurabilityResult cutPower(Durability check, Dataset dataset, Path work) {
    if (cluster.victim != null && !cluster.victim.equals(ClusterDurability.ALL)) {
      throw wrongUsage(
          "the nodes share the disk of --power-loss, so it goes only with --crash all");
    }
    try (ScratchDisk disk = power.mount(dataset, this::warn)) {
      Duration timeout = Duration.ofSeconds(startSeconds);
      TargetPowerCut cut =
          new TargetPowerCut(check, dataset, disk, timeout, work, err()::println, progress());
      String store = "embedded:" + disk.folder().resolve(ReferenceCrash.STORE);
      CheckTarget named =
          new CheckTarget(Objects.requireNonNullElse(target(), store), backends.settings());
      return start == null
          ? cut.run(named, via)
          : cut.run(named, start, Optional.ofNullable(kill), targets, cluster.replicas);
    }
  }

  private CheckTarget crashable(String url) {
    backends.access.provider(url);
    CheckTarget named = new CheckTarget(url, backends.settings());
    Optional<String> obstacle = TargetCrash.obstacle(named);
    // A store that is yet to be made on the scratch disk looks like a data set in memory.
    if (obstacle.isPresent() && !power.isGiven()) {
      throw wrongUsage(obstacle.get() + ". Or " + OWN_SERVER);
    }
    return named;
  }

  private DurabilityResult checkOnly(Durability check) {
    for (String option : givenOptions()) {
      if (ONLY_WITH_A_CRASH.contains(option)
          || ClusterCrashOptions.NAMES.contains(option)
          || (option.equals(UpdatesOption.NAME) && updates.count().isPresent())) {
        throw wrongUsage(option + " is for a crash, and --journal or --results-log only checks");
      }
    }
    if (targets.size() != 1 || journals.isEmpty() == logs.isEmpty()) {
      throw wrongUsage(
          "to only check, give one --target URL and either --journal FILE or --results-log FILE");
    }
    try (Backend backend = backends.open(targets.get(0))) {
      return logs.isEmpty()
          ? check.checkJournals(backend, journals, progress())
          : check.checkDriverLogs(backend, logs, progress());
    }
  }
}
