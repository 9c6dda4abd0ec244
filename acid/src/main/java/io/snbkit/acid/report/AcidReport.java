package io.snbkit.acid.report;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.NodeCoverage;
import io.snbkit.acid.NodeResult;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.internal.TierCoverage;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TestCase.Status;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Presents the ACID suite's result: on the terminal, as JSON and as test cases. */
public record AcidReport(AcidResult result) {
  private static final Map<Tier, String> TITLES =
      Map.of(
          Tier.SCHEDULES, "Schedule",
          Tier.SPECIFICATION, "Specification",
          Tier.HISTORY, "History",
          Tier.UPDATES, "Updates");
  private static final Set<Outcome> DECIDED = Set.of(Outcome.PREVENTED, Outcome.ANOMALY);

  public CheckReport check() {
    List<Tier> tiers = result.tests().stream().map(TestResult::tier).distinct().toList();
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        json(),
        cases(),
        result.tests().size() + " tests of " + EnumNames.list(tiers),
        CheckReport.summary(result.verdict(), figures(), result.doubts()));
  }

  /** Prints the settings, the anomalies and a table for each tier that has a result. */
  public void print(PrintWriter out) {
    if (!result.backend().isEmpty()) {
      out.print(Display.cut(result.backend()));
      String style = result.oneShot() ? "one-shot" : "interactive";
      if (result.isolation().isPresent()) {
        out.printf(", isolation %s, %s, seed %s", result.isolation().get(), style, result.seed());
      }
      out.println("\n");
    }
    printAnomalies(out);
    for (Tier tier : Tier.values()) {
      List<TestResult> tests = result.tests(tier);
      if (tests.stream().map(TestResult::outcome).anyMatch(DECIDED::contains)) {
        TextTable table = new TextTable(requireNonNull(TITLES.get(tier)), "Outcome", "");
        tests.forEach(test -> table.add(List.of(test.name(), outcome(test), test.detail())));
        table.print(out);
        out.println();
      }
    }
    new FaultReport(result.timeline()).print(out);
  }

  public void printAnomalies(PrintWriter out) {
    for (TestResult test : result.tests()) {
      if (test.outcome() == Outcome.ANOMALY) {
        out.printf("%s %s: %s%n", TITLES.get(test.tier()), test.name(), test.detail());
        test.witness().forEach(line -> out.println("  " + line));
        out.println();
      }
    }
  }

  private String figures() {
    StringJoiner parts = new StringJoiner("; ");
    result.claim().ifPresent(claim -> parts.add("claimed " + claim));
    List<String> failed = result.failures().stream().map(TestResult::name).distinct().toList();
    if (!failed.isEmpty()) {
      parts.add("forbidden anomalies: " + String.join(", ", failed));
    }
    String allowed =
        result.strongestModel().map(model -> "allow " + model).orElse("support no model");
    // A history from Jepsen does not say which setting the database had.
    boolean tested =
        result.isolation().isPresent()
            || result.tests(Tier.HISTORY).stream()
                .map(TestResult::outcome)
                .anyMatch(DECIDED::contains);
    parts.add(tested ? "the observations " + allowed : "no isolation level was tested");
    if (!result.nodes().isEmpty()) {
      parts.add(
          result.nodes().stream()
              .map(AcidReport::share)
              .collect(Collectors.joining(", ", "transactions on ", "")));
    }
    result.notes().forEach(parts::add);
    long prevented =
        result.tests().stream().filter(test -> test.outcome() == Outcome.PREVENTED).count();
    double seconds = ResultJson.seconds(result.duration());
    return parts
        + String.format(
            Locale.ROOT, "; %d of %d prevented, %.1f s", prevented, result.tests().size(), seconds);
  }

  private static String share(NodeResult node) {
    return "%s%s: %s"
        .formatted(node.name(), node.readOnly() ? " (read-only)" : "", node.transactions());
  }

  private AcidJson json() {
    FaultReport faults = new FaultReport(result.timeline());
    return new AcidJson(
        result.backend(),
        result.isolation().map(EnumNames::id).orElse(null),
        result.oneShot(),
        result.claim().map(EnumNames::id).orElse(null),
        result.strongestModel().map(EnumNames::id).orElse(null),
        result.seed(),
        result.allowsStaleReads(),
        TierCoverage.tiersRun(result.tests()).stream().map(EnumNames::id).toList(),
        TierCoverage.tiersLeftOut(result.tests()).stream().map(EnumNames::id).toList(),
        result.notes(),
        result.nodes().stream()
            .map(node -> new AcidJson.Node(node.name(), node.readOnly(), node.transactions()))
            .toList(),
        result.coverage().known(),
        result.coverage().tested(),
        result.allowedModels().stream().map(EnumNames::id).toList(),
        result.tests(Tier.SCHEDULES).stream().map(this::json).toList(),
        result.tests(Tier.SPECIFICATION).stream().map(this::json).toList(),
        result.tests(Tier.HISTORY).stream().map(this::json).toList(),
        result.tests(Tier.UPDATES).stream().map(this::json).toList(),
        faults.tested(),
        faults.faultsJson(),
        faults.timelineJson());
  }

  private AcidJson.Test json(TestResult test) {
    boolean forbidden =
        !(result.allowsStaleReads() && test.name().equals(StaleReads.NAME))
            && result.claim().map(claim -> claim.forbids(test)).orElse(test.tier() == Tier.UPDATES);
    return new AcidJson.Test(
        test.name(),
        EnumNames.id(test.outcome()),
        forbidden,
        test.preventedBy().isEmpty() ? null : test.preventedBy(),
        test.detail(),
        test.witness());
  }

  /** An anomaly that the claim permits shows as skipped, with its description. */
  private List<TestCase> cases() {
    List<TestCase> cases = new ArrayList<>();
    for (TestResult test : result.tests()) {
      Status status =
          switch (test.outcome()) {
            case PREVENTED -> Status.PASSED;
            case ANOMALY -> result.failures().contains(test) ? Status.FAILURE : Status.SKIPPED;
            case INCONCLUSIVE, UNSUPPORTED -> Status.SKIPPED;
            case ERROR -> Status.ERROR;
          };
      String name = EnumNames.id(test.tier()) + " " + test.name();
      String message = outcome(test) + ": " + test.detail();
      cases.add(new TestCase(name, status, message, String.join("\n", test.witness())));
    }
    if (result.allowsStaleReads()) {
      cases.add(new TestCase("fresh reads", Status.SKIPPED, "stale reads were allowed", ""));
    }
    if (result.coverage().isPartial()) {
      NodeCoverage nodes = result.coverage();
      String share = "only %s of %s nodes".formatted(nodes.tested(), nodes.known());
      cases.add(new TestCase("every node", Status.SKIPPED, share, ""));
    }
    return TestCase.withDoubts(cases, result.doubts());
  }

  /** Words an outcome, as in "prevented by blocking" or "anomaly, permitted". */
  private String outcome(TestResult test) {
    if (test.outcome() == Outcome.ANOMALY) {
      return result.failures().contains(test) ? "ANOMALY, forbidden" : "anomaly, permitted";
    }
    return EnumNames.id(test.outcome())
        + (test.preventedBy().isEmpty() ? "" : " by " + test.preventedBy());
  }
}
