package io.snbkit.report.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.TestCase;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.WorkloadReport;
import java.util.List;

/** A report's fields in JSON, and its cases in JUnit's XML. */
public final class ReportJson {
  private ReportJson() {}

  public static ObjectNode json(Report report) {
    Run run = report.run();
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("notice", Report.NOT_AN_AUDIT)
            .put("rehearsal", run.isRehearsal())
            .put("officialDriver", !run.isRehearsal() && run.configuration().isPresent())
            .put("trial", report.trial())
            .put("rulesVerdict", Names.id(report.rulesVerdict()))
            .put("scaleFactor", run.scaleFactor().map(factor -> factor.label).orElse(null))
            .put("scheduled", run.isScheduled())
            .put("timeCompressionRatio", run.ratio().orElse(null))
            .put("readers", run.readers().orElse(null))
            .put("writers", run.writers().orElse(null))
            .put("operationCount", run.configuredOperations().orElse(null));
    json.setAll(totals(run.measured()));
    json.set("warmup", run.warmup().map(ReportJson::totals).orElse(null));
    json.putObject("driver")
        .put("verdict", RunRules.driverVerdict(run).map(Names::id).orElse(null))
        .put("late", run.measured().driverLate())
        .put("allowed", RunRules.driverAllowance(run).orElse(null));
    ArrayNode rules = json.putArray("rules");
    for (Rule rule : report.rules()) {
      rules
          .addObject()
          .put("name", Names.id(rule.id()))
          .put("verdict", Names.id(rule.status()))
          .put("counts", report.counts(rule))
          .put("requirement", rule.id().requirement)
          .put("found", rule.found())
          .put("driver", rule.driver().orElse(null));
    }
    ArrayNode findings = json.putArray("findings");
    report
        .findings()
        .forEach(
            one ->
                findings
                    .addObject()
                    .put("topic", Names.id(one.topic()))
                    .put("message", one.message()));
    operations(run, json.putObject("operations"));
    timeline(run.measured(), json.putObject("timeline"));
    json.put("threeYearCost", report.system().threeYearCost().orElse(null))
        .put("throughputPerCost", report.throughputPerCost().orElse(null));
    json.set("system", JsonCodec.toTree(Report.withoutSecrets(report.system().keys())));
    json.set("configuration", report.configuration().map(JsonCodec::toTree).orElse(null));
    ObjectNode supplied = json.putObject("supplied");
    for (String kind :
        List.of("calibrate", "load", "driver", "validate", "compare", "acid", "durability")) {
      ArrayNode items = supplied.putArray(kind);
      report.evidence().of(kind).forEach(item -> items.add(item.json()));
    }
    ArrayNode attributions = json.putArray("evidence");
    for (Evidence.Item item : report.attributable()) {
      Attribution attribution = report.attribution(item);
      attributions
          .addObject()
          .put("source", item.source())
          .put("check", item.kind())
          .put("standing", Names.id(attribution.standing()))
          .put("counts", attribution.counts())
          .put("reason", attribution.reason());
    }
    report.regressions().ifPresent(both -> json.set("baseline", baseline(both)));
    return json;
  }

  private static ObjectNode totals(Phase phase) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("start", phase.total() == 0 ? null : phase.start().toString())
        .put("seconds", phase.duration().toMillis() / 1000.0)
        .put("total", phase.total())
        .put("throughput", phase.throughput())
        .put("late", phase.late())
        .put("onTimeShare", phase.onTimeShare())
        .put("tornLastLine", phase.torn());
  }

  private static void operations(Run run, ObjectNode json) {
    MixRules mix = new MixRules(run);
    run.measured()
        .operations()
        .forEach(
            (type, own) ->
                json.set(
                    type.name(),
                    WorkloadReport.json(own)
                        .put("planned", mix.planned(type).orElse(null))
                        .put("busyThreads", run.measured().busyThreads(type))));
  }

  private static void timeline(Phase phase, ObjectNode json) {
    ArrayNode intervals =
        json.put("intervalMillis", phase.timeline().intervalMillis()).putArray("intervals");
    phase
        .timeline()
        .intervals()
        .forEach(
            (start, interval) ->
                intervals
                    .addObject()
                    .put("startMillis", start)
                    .put("count", interval.count())
                    .put(
                        "longestReadDelayMillis",
                        interval.longestDelayMillis(OperationType.Kind.COMPLEX_READ))
                    .put(
                        "longestUpdateDelayMillis",
                        interval.longestDelayMillis(OperationType.Kind.UPDATE)));
  }

  private static ObjectNode baseline(Regressions both) {
    ObjectNode json =
        totals(both.baseline().measured())
            .put("metric", Names.id(both.metric()))
            .put("thresholdPercent", both.threshold())
            .put("regressions", both.regressed().size());
    both.warnings().forEach(json.putArray("warnings")::add);
    ArrayNode changes = json.putArray("changes");
    for (Regressions.Change change : both.changes()) {
      changes
          .addObject()
          .put("name", change.name())
          .put("unit", change.unit())
          .put("baseline", change.before().orElse(null))
          .put("run", change.now().orElse(null))
          .put("percent", change.percent().orElse(null))
          .put("outcome", Names.id(change.outcome()));
    }
    return json;
  }

  public static List<TestCase> cases(Report report) {
    List<TestCase> cases =
        report
            .regressions()
            .map(both -> both.changes().stream().map(ReportJson::testCase))
            .orElseGet(() -> report.rules().stream().map(rule -> testCase(report, rule)))
            .toList();
    return TestCase.withDoubts(cases, report.doubts());
  }

  private static TestCase testCase(Report report, Rule rule) {
    boolean judged = report.counts(rule) && rule.status() != Rule.Status.MISSING;
    return new TestCase(
        Names.id(rule.id()),
        judged ? TestCase.Status.of(rule.status().verdict()) : TestCase.Status.SKIPPED,
        rule.found(),
        rule.id().requirement);
  }

  private static TestCase testCase(Regressions.Change change) {
    TestCase.Status status =
        switch (change.outcome()) {
          case OK -> TestCase.Status.PASSED;
          case REGRESSED -> TestCase.Status.FAILURE;
          case TOO_FEW_CALLS -> TestCase.Status.SKIPPED;
        };
    return new TestCase(
        change.name(),
        status,
        (Names.id(change.outcome()) + " " + change.percentText()).strip(),
        "");
  }
}
