package io.snbkit.cli;

import io.snbkit.audit.doctor.Diagnosis;
import io.snbkit.audit.doctor.Doctor;
import io.snbkit.audit.driver.Connector;
import io.snbkit.cli.options.AccessOptions;
import io.snbkit.cli.options.PropertyOptions;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.RunData;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    description = {
      "Finds what would spoil a run of the official driver.",
      "It looks at the keys, the files, the update streams and the database, and changes nothing."
    },
    footer = "%nExample:%n  snbkit doctor -P benchmark.properties")
final class DoctorCommand extends Subcommand {
  private static final Duration QUICK = Duration.ofSeconds(10);
  private static final Duration UNLIMITED = Duration.ofDays(365);

  @Mixin private PropertyOptions properties;

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "The jars of a db other than snbkit's connectors, as for java -cp.")
  private String classPath = "";

  @Option(
      names = "--full",
      description = "Read the streams to the end of the run (default: for at most 10 seconds).")
  private boolean full;

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    RunData run = properties.read();
    DriverProperties keys = run.keys();
    reports.prepare(PropertyOptions.pathsIn(keys));
    if (!classPath.isEmpty()) {
      AccessOptions.divertOutput(keys.asMap());
    }
    reports.describe(subject -> Connector.describe(keys, subject, progress()));
    announce(run);
    run.argumentsForADirectRun()
        .ifPresent(added -> warn("a driver that is not started by snbkit also needs " + added));
    long start = System.nanoTime();
    Diagnosis found =
        new Doctor(properties.files, keys, classPath, full ? UNLIMITED : QUICK).examine(progress());
    found.print(out());
    return reports.conclude(found.report(Duration.ofNanos(System.nanoTime() - start)));
  }
}
