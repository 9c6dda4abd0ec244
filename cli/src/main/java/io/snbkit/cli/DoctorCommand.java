package io.snbkit.cli;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.doctor.Diagnosis;
import io.snbkit.audit.internal.doctor.Doctor;
import io.snbkit.sdk.internal.Names;
import io.snbkit.workload.internal.DriverProperties;
import java.time.Duration;
import java.util.List;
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
    DriverProperties keys = properties.read();
    reports.prepare(properties.inputs());
    if (!classPath.isEmpty()) {
      BackendOptions.divertOutput(keys.asMap());
    }
    reports.describe(subject -> Connector.describe(keys, subject, progress()));
    long start = System.nanoTime();
    Diagnosis found =
        new Doctor(properties.files, keys, classPath, full ? UNLIMITED : QUICK).examine(progress());
    Table table = new Table(List.of("Result", "Subject", "Finding"));
    for (Diagnosis.Note note : found.notes()) {
      boolean grave = note.level().compareTo(Diagnosis.Level.WARNING) > 0;
      table.add(
          List.of(
              grave ? note.level().name() : Names.id(note.level()),
              Names.id(note.topic()),
              note.message()));
    }
    table.print(out());
    out()
        .println(
            "%s: %s problems, %s warnings"
                .formatted(
                    found.verdict(),
                    found.count(Diagnosis.Level.PROBLEM),
                    found.count(Diagnosis.Level.WARNING)));
    reports.write(
        "doctor",
        new CheckReport(
            found.verdict(),
            Duration.ofNanos(System.nanoTime() - start),
            found.doubts(),
            found.json(),
            found.cases(),
            "the settings, the files and the backend, without a run"));
    return ExitCode.of(found.verdict());
  }
}
