package io.snbkit.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.acid.AcidResult;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.internal.AcidReport;
import io.snbkit.acid.internal.DurabilityReport;
import io.snbkit.audit.internal.calibration.CalibrationReport;
import io.snbkit.audit.internal.calibration.CalibrationResult;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.ReportJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.TestCase;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.internal.ValidationReport;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.internal.WorkloadReport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Any check's result, as the report files need it.
 *
 * @param covered what was tested, for the result's subject
 */
record CheckReport(
    Verdict verdict,
    Duration duration,
    List<String> doubts,
    ObjectNode fields,
    List<TestCase> cases,
    String covered) {
  // Within a format version, fields are only ever added.
  private static final int FORMAT_VERSION = 1;

  static CheckReport of(ValidationResult result) {
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        ValidationReport.json(result),
        ValidationReport.cases(result),
        SubjectRecorder.coverage(
            result.checked(),
            result.coverage().values().stream().filter(lines -> lines.checked() > 0).count()));
  }

  static CheckReport of(AcidResult result) {
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        AcidReport.json(result),
        AcidReport.cases(result),
        covered(result));
  }

  private static String covered(AcidResult result) {
    return result.tests().size()
        + " tests of "
        + result.tests().stream()
            .map(test -> Names.id(test.tier()))
            .distinct()
            .collect(Collectors.joining(", "));
  }

  static CheckReport of(WorkloadResult result) {
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        WorkloadReport.json(result),
        WorkloadReport.cases(result),
        SubjectRecorder.coverage(result.total(), result.operations().size()));
  }

  static CheckReport of(DurabilityResult result) {
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        DurabilityReport.json(result),
        DurabilityReport.cases(result),
        DurabilityReport.covered(result));
  }

  static CheckReport of(CalibrationResult result) {
    return new CheckReport(
        result.verdict(),
        result.duration(),
        List.of(),
        CalibrationReport.json(result),
        CalibrationReport.cases(result),
        "this machine, and its transports on loopback");
  }

  static CheckReport of(Report report) {
    return new CheckReport(
        report.verdict(),
        report.run().measured().duration(),
        report.doubts(),
        ReportJson.json(report),
        ReportJson.cases(report),
        report.rulesSummary());
  }

  /** For a check that has no parts. */
  static CheckReport single(
      String name, Verdict verdict, String message, Duration duration, ObjectNode fields) {
    List<String> doubts = verdict == Verdict.INCONCLUSIVE ? List.of(message) : List.of();
    return new CheckReport(
        verdict,
        duration,
        doubts,
        fields,
        TestCase.withDoubts(
            List.of(new TestCase(name, TestCase.Status.of(verdict), message, "")), doubts),
        message);
  }

  /** Returns this result with one more reason why it is no pass. */
  CheckReport withDoubt(String doubt) {
    return new CheckReport(
        verdict.and(Verdict.INCONCLUSIVE),
        duration,
        Stream.concat(doubts.stream(), Stream.of(doubt)).toList(),
        fields,
        TestCase.withDoubts(cases, List.of(doubt)),
        covered);
  }

  CheckReport covering(String tested) {
    return new CheckReport(verdict, duration, doubts, fields, cases, tested);
  }

  /** Returns this result with its subject among the fields. */
  CheckReport about(ResultSubject subject) {
    ObjectNode all = JsonNodeFactory.instance.objectNode();
    all.set(ResultSubject.FIELD, subject.covering(covered).toJson());
    all.setAll(fields);
    return new CheckReport(verdict, duration, doubts, all, cases, covered);
  }

  /** The verdict on one line, with each doubt on a line below it. */
  static String summary(Verdict verdict, String figures, List<String> doubts) {
    return verdict
        + ": "
        + figures
        + doubts.stream()
            .map(doubt -> "\n  " + Display.withoutControls(doubt))
            .collect(Collectors.joining());
  }

  static Verdict verdict(Map<String, CheckReport> checks) {
    return checks.values().stream().map(CheckReport::verdict).reduce(Verdict::and).orElseThrow();
  }

  double seconds() {
    return duration.toMillis() / 1000.0;
  }

  /** {@code name} starts with the command's, by which a report knows the file. */
  ObjectNode json(String name) {
    ObjectNode report = head(name.split("-", 2)[0], verdict).put("seconds", seconds());
    doubts.forEach(report.putArray("doubts")::add);
    return report.setAll(fields);
  }

  /** Several checks under one verdict, each under its name. */
  static ObjectNode json(Map<String, CheckReport> checks, ResultSubject subject) {
    ObjectNode report = head("demo", verdict(checks));
    report.set(ResultSubject.FIELD, subject.covering(String.join(", ", checks.keySet())).toJson());
    ObjectNode byName = report.putObject("checks");
    checks.forEach((name, check) -> byName.set(name, check.json(name)));
    return report;
  }

  private static ObjectNode head(String command, Verdict verdict) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("formatVersion", FORMAT_VERSION)
        .put("check", command)
        .put("verdict", Names.id(verdict));
  }
}
