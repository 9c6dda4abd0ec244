package io.snbkit.cli;

import io.snbkit.audit.doctor.DriverForms;
import io.snbkit.audit.driver.Connector;
import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.audit.driver.ValidationFit;
import io.snbkit.cli.options.PropertyOptions;
import io.snbkit.cli.output.DriverOutputs;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.DriverJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.report.MismatchText;
import io.snbkit.validation.report.ValidationReport;
import io.snbkit.workload.planning.DriverPreflight;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "driver",
    description = {
      "Runs the official LDBC driver, with an exit code that tells its verdict.",
      "It adds both connectors, and the JVM flag that the driver needs."
    },
    footer =
        "%nExample:%n  snbkit driver -P properties/http.properties -P"
            + " properties/validate.properties \\%n    -P properties/sample.properties -P"
            + " properties/workload.properties")
final class DriverCommand extends Subcommand {
  @Mixin private PropertyOptions properties;

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "More jars, as for java -cp: another connector, or the driver itself.")
  private String classPath = "";

  @Option(
      names = "--jvm-option",
      paramLabel = "OPTION",
      description = "An option for the driver's JVM, as in --jvm-option=-Xmx8g.")
  private List<String> jvmOptions = new ArrayList<>();

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    RunData run = properties.read();
    DriverProperties keys = run.keys();
    String mode = keys.mode();
    outputs().protect(PropertyOptions.pathsIn(keys));
    DriverOutputs files = new DriverOutputs(outputs(), keys);
    reports.prepare();
    announce(run);
    DriverForms.requireUncompressed(keys);
    List<String> warnings = DriverPreflight.check(keys, progress());
    if (mode.equals(DriverKeys.BENCHMARK) && Connector.of(keys).isPresent()) {
      requireDataset(keys);
    }
    long start = System.nanoTime();
    try (Interruption unused = new Interruption();
        DriverSubject subject = new DriverSubject(keys)) {
      List<String> options =
          Stream.concat(jvmOptions.stream(), Stream.of(subject.jvmOption())).toList();
      Optional<DataCause> misfit = ValidationFit.misfit(keys);
      misfit.ifPresent(cause -> out().println(MismatchText.of(cause)));
      OfficialDriver.Outcome outcome =
          ValidationFit.outcome(
              misfit,
              () -> files.run(new OfficialDriver(home(), classPath, options), out(), progress()));
      CheckReport check =
          report(
              mode,
              outcome,
              ValidationFit.withCause(misfit, warnings),
              Duration.ofNanos(System.nanoTime() - start));
      Optional<String> advice =
          mode.equals(DriverKeys.BENCHMARK) ? DriverAnswers.advice(keys) : Optional.empty();
      if (advice.isPresent()) {
        check = check.withRemark(advice.get());
      }
      out().println();
      warnings.forEach(this::warn);
      return reports.conclude(check, subject.finish(progress()));
    }
  }

  private static CheckReport report(
      String mode, OfficialDriver.Outcome outcome, List<String> warnings, Duration duration) {
    String reason = outcome.reason();
    if (!mode.equals(DriverKeys.VALIDATION)) {
      DriverJson fields = new DriverJson(mode, reason, warnings, null, null, null);
      return CheckReport.single(mode, outcome.verdict(), reason, duration, fields);
    }
    long checked = outcome.checked();
    DriverJson fields =
        new DriverJson(
            mode,
            reason,
            warnings,
            checked,
            outcome.mismatched(),
            ResultJson.byType(outcome.coverage(), ValidationReport::json));
    String counts = ValidationReport.counts(checked, outcome.mismatched(), outcome.typesChecked());
    return CheckReport.single(mode, outcome.verdict(), reason, duration, fields)
        .withTexts(
            CheckReport.coverage(checked, outcome.typesChecked()),
            CheckReport.summary(
                outcome.verdict(), checked == 0 ? reason : reason + "; " + counts, List.of()));
  }

  /** The driver checks no answer, so it would pass a run whose reads find nothing. */
  private void requireDataset(DriverProperties keys) {
    try (Backend backend = Connector.open(keys, "")) {
      Optional<InvalidArgumentException> refusal =
          DriverRun.datasetCheck(keys)
              .run(backend, DriverRun.settings(keys).enabled, progress())
              .refusal();
      if (refusal.isPresent()) {
        throw refusal.get();
      }
    } catch (UnavailableException | UnauthenticatedException e) {
      // The driver meets the same failure, and its result reports it.
    }
  }
}
