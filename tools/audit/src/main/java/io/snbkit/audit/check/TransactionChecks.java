package io.snbkit.audit.check;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.results.CheckReport;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Transactions;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The steps that judge atomicity, isolation and durability. */
record TransactionChecks(CheckRun run) {
  private static final int UPDATES_BEFORE_THE_CRASH = 300;
  private static final int UPDATES_TO_FIND_EACH_TYPE = 5000;
  private static final List<String> ACID_FILES =
      List.of(
          "setup",
          "teardown",
          "create",
          "read",
          "write",
          "add",
          "append",
          "outgoing",
          "incoming",
          "add-to-edges");

  void acid() {
    for (ReferenceRoute route : run.settings.routes) {
      String name = run.name(CheckStep.ACID.toString(), route);
      run.step(name, () -> acid(name, route));
    }
  }

  /** The transactions work on items of their own, and the updates need no transactions. */
  private void acid(String name, ReferenceRoute route) {
    Dataset dataset = run.data.dataset();
    boolean hasGraph = run.database.canHold(dataset);
    if (hasGraph) {
      run.database.useLoaded(dataset);
    } else {
      run.server.ensureRunning(false);
    }
    CheckSettings settings = run.settings;
    AcidSuite suite = settings.isolation.map(settings.acid::isolation).orElse(settings.acid);
    suite = settings.claim.map(suite::claim).orElse(suite);
    try (Backend backend = run.open(route)) {
      SubjectRecorder subject = run.subject(backend, route, dataset);
      boolean withUpdates = hasGraph && run.missingOperations().isEmpty();
      suite = withUpdates ? suite.updates(dataset) : suite;
      String line = name;
      boolean hasHistory =
          settings.isolation.isPresent() || settings.claim.isPresent() || hasTransactions(backend);
      if (!hasHistory) {
        run.results.notRun(
            name,
            "the backend has no transactions for the suite; "
                + run.target.addFiles("acid", ACID_FILES, "implement the transaction calls"));
        if (!withUpdates) {
          return;
        }
        line = name + "-updates";
        suite = suite.only(Set.of(Tier.UPDATES));
      }
      AcidResult result = run.nodes.acid(suite, backend, route, hasHistory);
      AcidReport report = new AcidReport(result);
      if (result.verdict() == Verdict.FAIL) {
        report.printAnomalies(run.console.out());
      }
      subject.nodes(result.coverage().known(), result.coverage().instances());
      run.results.add(line, "acid", report.check(), subject.finish());
    }
  }

  private boolean hasTransactions(Backend backend) {
    try {
      return run.watchdog
          .call(
              "the request for transactions",
              () -> backend.transactions().map(Transactions::transactionInfo))
          .isPresent();
    } catch (NotImplementedException e) {
      return false;
    }
  }

  void durability() {
    String name = CheckStep.DURABILITY.toString();
    CheckPowerCut power = new CheckPowerCut(run);
    run.step(
        name,
        () ->
            durability(
                name, check -> power.attempt(check).orElseGet(() -> kill(check)), power::remark));
    if (run.target.project().filter(own -> own.nodes().size() > 1).isPresent()) {
      String failover = CheckedNodes.FAILOVER;
      run.step(failover, () -> durability(failover, run.nodes::crashOne, () -> ""));
    }
  }

  private void durability(
      String name, Function<Durability, DurabilityResult> crash, Supplier<String> remark) {
    Dataset dataset = run.data.dataset();
    run.data.requireWorkload();
    if (!run.target.hasStartCommand()) {
      TargetCrash.obstacle(run.target)
          .ifPresent(
              reason -> {
                throw new CannotRun(reason);
              });
    } else if (!run.server.canRestart()) {
      throw new CannotRun(
          "the server was running already; stop it first, or "
              + run.target.addKeys("kill=COMMAND"));
    }
    run.database.useFresh(dataset);
    if (!run.target.hasKillCommand() && !run.target.namesNodes() && run.server.detaches()) {
      throw new CannotRun(
          "the server detaches from its start command; " + run.target.addKeys("kill=COMMAND"));
    }
    ReferenceRoute route = run.settings.routes.get(0);
    SubjectRecorder subject;
    List<String> unprobed;
    try (Backend backend = run.database.open(run.target)) {
      subject = run.subject(backend, route, dataset);
      unprobed = typesWithoutProbe(backend, dataset);
    }
    if (!Collections.disjoint(run.missingOperations(), OperationType.Kind.UPDATE.types())) {
      throw new CannotRun("it needs all eight updates");
    }
    Durability check =
        Durability.of(dataset)
            .updates(UPDATES_BEFORE_THE_CRASH)
            .justLoaded(run.database.canLoad())
            .startTimeout(run.settings.startTimeout);
    if (run.server.canRestart()) {
      run.server.stop();
    }
    DurabilityResult result = crash.apply(unprobed.isEmpty() ? check : check.allowUnverifiable());
    DurabilityResult.Counts counts = result.total();
    if (!unprobed.isEmpty() && result.verdict() == Verdict.PASS && counts.unverifiable() > 0) {
      throw new CannotRun(
          "the updates cannot be probed, and the reads show only %s of %s whole after a crash, with none lost; %s"
              .formatted(
                  counts.verified(),
                  counts.acknowledged(),
                  run.target.addFiles("probes", unprobed, "implement the update probe")));
    }
    DurabilityReport report = new DurabilityReport(result);
    report.printLosses(run.console.out());
    CheckReport found = report.check();
    for (String warning : result.warnings()) {
      found = found.withRemark(warning);
    }
    subject.nodes(result.conditions().nodes(), result.conditions().nodeInstances());
    found = remark.get().isEmpty() ? found : found.withRemark(remark.get());
    run.results.add(name, CheckStep.DURABILITY.toString(), found, subject.finish());
  }

  private DurabilityResult kill(Durability check) {
    if (run.target.namesNodes()) {
      return run.nodes.crashAll(check);
    }
    Dataset dataset = run.data.dataset();
    return TargetCrash.run(
        check, dataset, run.target, ReferenceRoute.HTTP, run.folder, run.console.progress());
  }

  private static List<String> typesWithoutProbe(Backend backend, Dataset dataset) {
    Map<OperationType, Update> firsts = new EnumMap<>(OperationType.class);
    try (Stream<ScheduledUpdate> updates = dataset.updates()) {
      updates
          .limit(UPDATES_TO_FIND_EACH_TYPE)
          .forEach(row -> firsts.putIfAbsent(row.update().type(), row.update()));
    }
    UpdateFinder finder = new UpdateFinder(backend);
    return firsts.values().stream()
        .filter(update -> finder.probe(update).isEmpty())
        .map(update -> update.type().name())
        .toList();
  }
}
