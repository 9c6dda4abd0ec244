package io.snbkit.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.OfficialDriver;
import io.snbkit.audit.internal.doctor.DriverForms;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverPreflight;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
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
      description = "For the driver's JVM, as in --jvm-option=-Xmx8g.")
  private List<String> jvmOptions = new ArrayList<>();

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    DriverProperties keys = properties.read();
    String mode = keys.mode();
    outputs().protect(PropertyOptions.pathsIn(keys));
    DriverOutputs files = new DriverOutputs(outputs(), keys);
    reports.prepare();
    DriverForms.requireUnpacked(keys);
    List<String> warnings = DriverPreflight.check(keys, progress());
    if (mode.equals(DriverKeys.BENCHMARK) && Connector.of(keys).isPresent()) {
      requireDataset(keys);
    }
    long start = System.nanoTime();
    try (Interruption unused = new Interruption();
        DriverSubject subject = new DriverSubject(keys)) {
      List<String> options =
          Stream.concat(jvmOptions.stream(), Stream.of(subject.jvmOption())).toList();
      OfficialDriver.Outcome outcome =
          files.run(new OfficialDriver(home(), classPath, options), out(), progress());
      Duration duration = Duration.ofNanos(System.nanoTime() - start);
      ObjectNode fields =
          JsonNodeFactory.instance.objectNode().put("mode", mode).put("reason", outcome.reason());
      warnings.forEach(fields.putArray("warnings")::add);
      String summary = outcome.reason();
      if (mode.equals(DriverKeys.VALIDATION)) {
        fields.put("checked", outcome.checked()).put("mismatched", outcome.mismatched());
        fields.set("operations", JsonCodec.toTree(outcome.coverage()));
        summary +=
            outcome.checked() == 0
                ? ""
                : "; "
                    + ValidationPrinter.counts(
                        outcome.checked(), outcome.mismatched(), outcome.typesChecked());
      }
      out().println();
      warnings.forEach(warning -> out().println("Warning: " + warning));
      out().println(CheckReport.summary(outcome.verdict(), summary, List.of()));
      CheckReport check =
          CheckReport.single(mode, outcome.verdict(), outcome.reason(), duration, fields);
      reports.write(
          "driver",
          mode.equals(DriverKeys.VALIDATION)
              ? check.covering(SubjectRecorder.coverage(outcome.checked(), outcome.typesChecked()))
              : check,
          subject.finish(progress()));
      return ExitCode.of(outcome.verdict());
    }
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
