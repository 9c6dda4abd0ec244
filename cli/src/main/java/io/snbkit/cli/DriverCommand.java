package io.snbkit.cli;

import io.snbkit.audit.internal.OfficialDriver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "driver",
    description =
        "Runs the official LDBC driver with both connectors, the JVM flag that it needs, and an"
            + " exit code that tells its verdict.",
    footer =
        "%nExample:%n  snbkit driver -P properties/http.properties -P"
            + " properties/validate.properties \\%n    -P properties/sample.properties -P"
            + " properties/workload.properties")
final class DriverCommand extends Subcommand {
  @Option(
      names = "-P",
      required = true,
      paramLabel = "FILE",
      description = "A property file. Among several, the first to set a key wins.")
  private List<Path> files;

  @Option(
      names = "-p",
      arity = "2",
      paramLabel = "KEY VALUE",
      hideParamSyntax = true,
      description = "A property, which beats the files.")
  private List<String> overrides = new ArrayList<>();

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

  @Override
  public Integer call() throws InterruptedException {
    Path home = Path.of(System.getProperty("snbkit.home", "")).toAbsolutePath();
    OfficialDriver.Outcome outcome =
        new OfficialDriver(home, classPath, jvmOptions, files, overrides).run(out(), progress());
    out().printf("%n%s: %s%n", outcome.verdict(), outcome.reason());
    return ExitCode.of(outcome.verdict());
  }
}
