package io.snbkit.cli;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.internal.AcidReport;
import io.snbkit.sdk.internal.Display;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The ACID suite's results for people. */
final class AcidPrinter {
  private static final Map<Tier, String> TITLES =
      Map.of(
          Tier.SCHEDULES, "Schedule",
          Tier.SPECIFICATION, "Specification",
          Tier.HISTORY, "History",
          Tier.UPDATES, "Updates");

  private AcidPrinter() {}

  /** A table for each tier. Why a test has no result is left to the summary, if it is there. */
  static void tests(AcidResult result, PrintWriter out) {
    for (Tier tier : Tier.values()) {
      List<TestResult> tests = result.tests(tier);
      if (tests.stream()
          .anyMatch(
              test -> test.outcome() == Outcome.PREVENTED || test.outcome() == Outcome.ANOMALY)) {
        Table table = new Table(List.of(requireNonNull(TITLES.get(tier)), "Outcome", ""));
        tests.forEach(
            test ->
                table.add(List.of(test.name(), AcidReport.outcome(result, test), test.detail())));
        table.print(out);
        out.println();
      }
    }
  }

  static void witnesses(List<TestResult> tests, PrintWriter out) {
    for (TestResult test : tests) {
      if (test.outcome() == Outcome.ANOMALY) {
        out.printf("%s %s: %s%n", TITLES.get(test.tier()), test.name(), test.detail());
        test.witness().forEach(line -> out.println("  " + line));
        out.println();
      }
    }
  }

  static String heading(AcidResult result) {
    return Display.cut(result.backend())
        + result
            .isolation()
            .map(
                isolation ->
                    ", isolation %s, %s, seed %s"
                        .formatted(
                            isolation,
                            result.oneShot() ? "one-shot" : "interactive",
                            result.seed()))
            .orElse("");
  }

  /** The verdict on one line, with each doubt on a line below it. */
  static String summary(AcidResult result) {
    StringJoiner parts = new StringJoiner("; ", result.verdict() + ": ", "");
    if (result.claim().isPresent()) {
      parts.add("claimed " + result.claim().get());
    }
    List<String> failed = result.failures().stream().map(TestResult::name).distinct().toList();
    if (!failed.isEmpty()) {
      parts.add("forbidden anomalies: " + String.join(", ", failed));
    }
    if (result.isolation().isEmpty()) {
      parts.add("no isolation level was tested");
    } else {
      parts.add(
          result
              .strongestModel()
              .map(model -> "the observations allow " + model)
              .orElse("the observations support no model"));
    }
    result.notes().forEach(parts::add);
    long prevented =
        result.tests().stream().filter(test -> test.outcome() == Outcome.PREVENTED).count();
    parts.add(
        String.format(
            Locale.ROOT,
            "%d of %d prevented, %.1f s",
            prevented,
            result.tests().size(),
            result.duration().toMillis() / 1000.0));
    return parts
        + result.doubts().stream().map(doubt -> "\n  " + doubt).collect(Collectors.joining());
  }
}
