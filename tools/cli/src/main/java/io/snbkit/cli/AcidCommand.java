package io.snbkit.cli;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.HistoryFormat;
import io.snbkit.acid.Model;
import io.snbkit.acid.NodeCoverage;
import io.snbkit.acid.Tier;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.cli.output.Outputs;
import io.snbkit.dataset.Dataset;
import io.snbkit.files.TextFiles;
import io.snbkit.report.AcidPage;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "acid",
    description = {
      "Tests a backend's atomicity and isolation against the model that it claims.",
      "It works on items of its own, and removes them again."
    },
    footer = {
      "%nA database's user and password go in its URL, or in SNBKIT_USER and SNBKIT_PASSWORD.",
      "%nExamples:",
      "  snbkit acid --target 'jdbc:postgresql://127.0.0.1/test?user=test'",
      "  snbkit acid --target http://127.0.0.1:10000 --isolation snapshot",
      "  snbkit acid --target jdbc:mariadb://db1/test --target jdbc:mariadb://db2/test",
      "  snbkit acid --target my-cluster --faults kill,pause --report faults.html",
      "  snbkit acid --check-history history.jsonl --claim serializable"
    })
final class AcidCommand extends Subcommand {
  static final String ALLOW_UNTESTED_NODES =
      "Let a cluster pass although the ACID suite reaches only some of its nodes. The result says"
          + " how many.";

  private static final List<String> ALSO_FOR_A_SAVED_HISTORY =
      List.of(
          "--check-history",
          Outputs.REPLACE,
          "--claim",
          "--allow-stale-reads",
          "--save-history",
          "--history-format",
          "--json",
          "--junit",
          "--report");

  @Mixin private NodeOptions nodes;

  @Option(
      names = "--isolation",
      paramLabel = "SETTING",
      description =
          "The isolation setting to ask of the database: ${COMPLETION-CANDIDATES} (default: its"
              + " strongest). 'none' is autocommit.")
  private @Nullable Isolation isolation;

  @Option(
      names = "--claim",
      paramLabel = "MODEL",
      description =
          "The model to judge by: ${COMPLETION-CANDIDATES} (default: that of the isolation"
              + " setting).")
  private @Nullable Model claim;

  @Option(
      names = "--allow-stale-reads",
      description =
          "Judge the textbook model, where a transaction may miss a commit that returned before it"
              + " began, as on a lagging replica.")
  private boolean allowStaleReads;

  @Option(names = "--allow-untested-nodes", description = ALLOW_UNTESTED_NODES)
  private boolean allowUntestedNodes;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "TIER",
      description = "Run only these tiers: schedules, specification, history, updates.")
  private @Nullable Set<Tier> only;

  @Option(names = "--one-shot", description = "Send each transaction as a whole program.")
  private boolean oneShot;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Run each of the specification's tests N times.")
  private int repeats = 1;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the values and the workloads (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(
      names = "--transactions",
      paramLabel = "N",
      description =
          "How many transactions the history has (default: 2000, or as many as fit in 10 s). The"
              + " history goes on until at least 100 have committed.")
  private @Nullable Integer transactions;

  @Option(
      names = "--save-history",
      paramLabel = "FILE",
      description = "Write the history to this file. With --check-history, write a copy of it.")
  private @Nullable Path historyToSave;

  @Option(
      names = "--history-format",
      paramLabel = "FORMAT",
      description =
          "The form to save in: ${COMPLETION-CANDIDATES} (default: jepsen-edn for a name in .edn,"
              + " and else snbkit). Elle reads Jepsen's forms.")
  private @Nullable HistoryFormat historyFormat;

  @Option(
      names = "--check-history",
      paramLabel = "FILE",
      description =
          "Check a saved history instead of a backend, or one of Jepsen's list-append histories"
              + " in EDN or JSON.")
  private @Nullable Path savedHistory;

  @Option(
      names = "--updates",
      paramLabel = "DATA",
      description =
          "Also check the 8 updates under concurrent reads, which needs no transactions and adds"
              + " data for good. DATA is the data set that the backend holds.")
  private @Nullable Path updates;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description =
          "Also write the result as an HTML page, with a plot of the history and its faults.")
  private @Nullable Path page;

  @Mixin private FaultOptions faults;
  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    AcidSuite suite = suite();
    reports.prepare(List.of(), otherOutputs());
    reports.describe(
        subject -> Optional.ofNullable(savedHistory).map(List::of).ifPresent(subject::input));
    if (savedHistory != null && historyToSave != null) {
      formatOf(historyToSave).convert(savedHistory, historyToSave);
    }
    AcidReport report =
        new AcidReport(
            savedHistory == null ? run(suite) : suite.checkHistory(savedHistory, progress()));
    NodeCoverage reached = report.result().coverage();
    reports.describe(subject -> subject.nodes(reached.known(), reached.instances()));
    report.print(out());
    CheckReport check = report.check();
    int exitCode = reports.conclude(check);
    if (page != null) {
      TextFiles.write(page, AcidPage.render(check));
    }
    return exitCode;
  }

  private Map<Path, OutputKind> otherOutputs() {
    Map<Path, OutputKind> files = new LinkedHashMap<>();
    if (historyToSave != null) {
      files.put(historyToSave, OutputKind.HISTORY);
    }
    if (page != null && files.put(page, OutputKind.HTML) != null) {
      throw wrongUsage("--report and --save-history both name %s; give two files".formatted(page));
    }
    return files;
  }

  @Override
  void emptyEarlierVerdicts() {
    super.emptyEarlierVerdicts();
    if (page != null) {
      outputs().emptyIfResultOf("acid", page, OutputKind.HTML);
    }
  }

  private AcidSuite suite() {
    if (nodes.targets.isEmpty() && !nodes.replicas.isEmpty()) {
      throw wrongUsage("--replica goes with the --target URL of a node that takes writes");
    }
    if (nodes.targets.isEmpty() == (savedHistory == null)) {
      throw wrongUsage("give either --target URL or --check-history FILE");
    }
    for (String option : givenOptions()) {
      if (savedHistory != null && !ALSO_FOR_A_SAVED_HISTORY.contains(option)) {
        throw wrongUsage(option + " goes with --target; a saved history has already run");
      }
    }
    if (historyFormat != null && historyToSave == null) {
      throw wrongUsage("--history-format goes with --save-history; a file that is read needs none");
    }
    requireTier(Tier.SPECIFICATION, "--repeat");
    requireTier(Tier.HISTORY, "--transactions", "--save-history", "--faults", "--duration");
    for (String option : FaultOptions.DETAILS) {
      if (!faults.areAsked() && givenOptions().contains(option)) {
        throw wrongUsage(option + " goes with --faults");
      }
    }
    if (transactions != null && (faults.areAsked() || givenOptions().contains("--duration"))) {
      throw wrongUsage("--faults and --duration end the history by the clock; drop --transactions");
    }
    requireTier(Tier.UPDATES, "--updates");
    if (only != null && only.contains(Tier.UPDATES) && updates == null) {
      throw wrongUsage("--only updates needs --updates DATA");
    }
    AcidSuite suite = AcidSuite.DEFAULT.seed(seed).repeat(repeats);
    suite = isolation == null ? suite : suite.isolation(isolation);
    suite = claim == null ? suite : suite.claim(claim);
    suite = only == null ? suite : suite.only(only);
    suite = allowStaleReads ? suite.allowStaleReads() : suite;
    suite = allowUntestedNodes ? suite.allowUntestedNodes() : suite;
    suite = oneShot ? suite.oneShot() : suite;
    suite = transactions == null ? suite : suite.transactions(transactions);
    suite =
        historyToSave == null ? suite : suite.saveHistory(historyToSave, formatOf(historyToSave));
    suite = faults.applyTo(suite, Optional.empty());
    return updates == null ? suite : suite.updates(Dataset.open(updates));
  }

  private HistoryFormat formatOf(Path file) {
    return historyFormat == null ? HistoryFormat.forName(file) : historyFormat;
  }

  private void requireTier(Tier tier, String... options) {
    for (String option : options) {
      if (only != null && !only.contains(tier) && givenOptions().contains(option)) {
        throw wrongUsage(
            "%s is for the tier %s; add that to --only".formatted(option, EnumNames.id(tier)));
      }
    }
  }

  private AcidResult run(AcidSuite suite) {
    reports.describe(subject -> subject.target(nodes.targets.get(0)));
    try (Interruption unused = new Interruption(faults.timeToHeal())) {
      return nodes.use(
          backends,
          progress(),
          first -> reports.describe(subject -> subject.backend(first)),
          (all, whole) -> {
            AcidSuite onCluster = faults.applyTo(suite, whole);
            onCluster
                .plannedFaults(all)
                .ifPresent(plan -> err().println("Planned faults: " + plan));
            return onCluster.run(all, progress());
          });
    }
  }
}
