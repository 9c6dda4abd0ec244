package io.snbkit.audit.check;

import static java.util.Objects.requireNonNull;

import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.ValidationResult;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The lines of a check's table, and the verdict on them all. */
public final class CheckResults {
  /** A step that has a result of its own also has its JSON. */
  private record Line(
      ChecksJson.Status status, String detail, CheckReport report, @Nullable ResultJson<?> json) {}

  private static final ChecksJson NO_FIELDS = new ChecksJson("", List.of(), Map.of());

  private final long start = System.nanoTime();
  private final Map<String, Line> lines = new LinkedHashMap<>();
  private final Map<String, ValidationResult> validations = new LinkedHashMap<>();
  private final List<String> doubts = new ArrayList<>();

  /** A step that was given up may still deliver, and must then change nothing. */
  synchronized void add(String name, String command, CheckReport report, ResultSubject subject) {
    ChecksJson.Status status = ChecksJson.Status.valueOf(report.verdict().name());
    String detail = report.summary().replaceFirst("^" + report.verdict() + ": ", "");
    lines.putIfAbsent(name, new Line(status, detail, report, report.json(command, subject)));
  }

  synchronized void addAnswers(String name, ValidationResult result) {
    validations.putIfAbsent(name, result);
  }

  /** Adds a step that an error has ended, or the error to what the step had found by then. */
  synchronized void broken(String name, String reason) {
    CheckReport report =
        CheckReport.single(name, Verdict.INCONCLUSIVE, reason, Duration.ZERO, NO_FIELDS);
    lines.merge(
        name,
        new Line(ChecksJson.Status.INCONCLUSIVE, reason, report, null),
        (found, error) -> {
          String detail = found.detail + "\n  " + reason;
          if (found.status == ChecksJson.Status.PASS) {
            doubt("after %s, %s".formatted(name, reason));
          }
          return new Line(found.status, detail, found.report, found.json);
        });
  }

  void notRun(String name, String reason) {
    omit(name, ChecksJson.Status.NOT_RUN, reason);
  }

  void skipped(String name) {
    omit(name, ChecksJson.Status.SKIPPED, "left out by --skip or --only");
  }

  private synchronized void omit(String name, ChecksJson.Status status, String reason) {
    List<TestCase> cases = List.of(new TestCase(name, TestCase.Status.SKIPPED, reason, ""));
    CheckReport report =
        new CheckReport(Verdict.INCONCLUSIVE, Duration.ZERO, List.of(), NO_FIELDS, cases, "", "");
    lines.putIfAbsent(name, new Line(status, reason, report, null));
  }

  /** Adds a reason why the run is no pass, whatever its steps have found. */
  synchronized void doubt(String reason) {
    if (!doubts.contains(reason)) {
      doubts.add(reason);
    }
  }

  /** A step that cannot run costs no pass, as long as every type's answers were checked. */
  synchronized void requireEvidence(boolean ofAnswers) {
    Set<OperationType> unchecked = EnumSet.allOf(OperationType.class);
    for (ValidationResult result : validations.values()) {
      unchecked.removeIf(type -> requireNonNull(result.coverage().get(type)).checked() > 0);
    }
    if (ofAnswers && unchecked.size() == OperationType.values().length) {
      doubt("no answer was checked");
    } else if (ofAnswers && !unchecked.isEmpty()) {
      doubt("no answer of %s was checked".formatted(Figures.names(unchecked)));
    } else if (lines.values().stream().allMatch(line -> line.json == null)) {
      doubt("nothing was checked");
    }
  }

  private List<String> names(ChecksJson.Status status) {
    return lines.entrySet().stream()
        .filter(line -> line.getValue().status == status)
        .map(Map.Entry::getKey)
        .toList();
  }

  public synchronized Verdict verdict() {
    if (!names(ChecksJson.Status.FAIL).isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts.isEmpty() && names(ChecksJson.Status.INCONCLUSIVE).isEmpty()
        ? Verdict.PASS
        : Verdict.INCONCLUSIVE;
  }

  /** Names every step under its outcome, so that a pass says no more than was tested. */
  public synchronized String summary() {
    StringJoiner parts = new StringJoiner("; ");
    doubts.forEach(parts::add);
    BiConsumer<String, ChecksJson.Status> list =
        (title, status) -> {
          if (!names(status).isEmpty()) {
            parts.add(title + ": " + String.join(", ", names(status)));
          }
        };
    list.accept("failed", ChecksJson.Status.FAIL);
    list.accept("no verdict", ChecksJson.Status.INCONCLUSIVE);
    list.accept("passed", ChecksJson.Status.PASS);
    list.accept("not run", ChecksJson.Status.NOT_RUN);
    list.accept("skipped", ChecksJson.Status.SKIPPED);
    return parts.toString();
  }

  synchronized ResultJson<ChecksJson> json(String command, ResultSubject subject) {
    List<ChecksJson.Step> steps = new ArrayList<>();
    Map<String, ResultJson<?>> checks = new LinkedHashMap<>();
    List<String> allDoubts = new ArrayList<>(doubts);
    lines.forEach(
        (name, line) -> {
          steps.add(new ChecksJson.Step(name, line.status, line.detail.replace("\n  ", "; ")));
          Optional.ofNullable(line.json).ifPresent(json -> checks.put(name, json));
          line.report.doubts().forEach(doubt -> allDoubts.add(name + ": " + doubt));
        });
    return new ResultJson<>(
        ResultJson.VERSION,
        command,
        verdict(),
        ResultJson.seconds(Duration.ofNanos(System.nanoTime() - start)),
        allDoubts,
        subject.covering(String.join(", ", checks.keySet())),
        new ChecksJson(summary(), steps, checks));
  }

  /** Returns a suite of test cases for each line, and one for the doubts about the whole run. */
  public synchronized Map<String, CheckReport> suites(String command) {
    Map<String, CheckReport> suites = new LinkedHashMap<>();
    if (!doubts.isEmpty()) {
      String message = String.join("; ", doubts);
      suites.put(
          command,
          CheckReport.single(command, Verdict.INCONCLUSIVE, message, Duration.ZERO, NO_FIELDS));
    }
    lines.forEach((name, line) -> suites.put(name, line.report));
    return suites;
  }

  public synchronized void printTable(PrintWriter out) {
    int width = lines.keySet().stream().mapToInt(String::length).max().orElse(1);
    lines.forEach(
        (name, line) -> {
          String title = name;
          for (String text :
              (line.status.name().replace('_', ' ') + ": " + line.detail).lines().toList()) {
            out.println(
                title + " ".repeat(width + 2 - title.length()) + Display.withoutControls(text));
            title = "";
          }
        });
  }
}
