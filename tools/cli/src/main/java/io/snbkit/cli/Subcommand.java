package io.snbkit.cli;

import io.snbkit.cli.output.CommandInputs;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.cli.output.Outputs;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.validation.report.MismatchPrinter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every subcommand has: results go to standard output, and progress to standard error. */
abstract class Subcommand implements Callable<Integer> {
  static final String DATA = "A folder that holds social_network/, or that folder itself.";
  static final String TARGET =
      "The backend: a project folder, http://HOST:PORT, grpc://HOST:PORT, embedded:DIR (a data set"
          + " or a store), a jdbc:postgresql:, jdbc:mariadb:, jdbc:duckdb: or bolt: URL,"
          + " ldbc:FILE.properties (the Db class that the file names) or the URL of a provider in"
          + " --classpath.";

  static final String DATA_FOR_PROPERTIES =
      "A data set. Its paths and update interleave replace those in the property files, except an"
          + " updates_dir of your own, and it fills in the keys that they lack.";

  @Spec private CommandSpec spec;
  private @Nullable Outputs outputs;

  /** Returns the folder in which snbkit was built or unpacked. */
  static Path home() {
    return Path.of(System.getProperty("snbkit.home", "")).toAbsolutePath();
  }

  /** Quotes a path for a command that the user may copy. */
  static String forAShell(Path path) {
    String text = path.toString();
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  final void printUsage() {
    spec.commandLine().usage(err());
  }

  /** Returns the command's name in its results, such as {@code validate} or {@code bi-validate}. */
  final String checkName() {
    return spec.qualifiedName("-").replaceFirst("^snbkit-", "");
  }

  final void warn(String warning) {
    out().println("Warning: " + warning);
  }

  /** Says what was chosen or guessed about a run's data. */
  final void announce(RunData run) {
    run.describeStreams().ifPresent(out()::println);
    run.scaleFactorGuess().ifPresent(out()::println);
    run.warnings().forEach(this::warn);
  }

  /** Says which streams a command reads in merged order, if there was a choice. */
  final Dataset announce(Dataset dataset) {
    StreamChoice choice = StreamChoice.of(dataset);
    if (!choice.reason().isEmpty() && !choice.chosen().isEmpty()) {
      err().println(choice.describe());
    }
    choice.warnings().forEach(warning -> err().println("Warning: " + warning));
    return dataset;
  }

  final Progress progress() {
    return new ProgressDisplay(err(), onTerminal(), System::nanoTime);
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher does. */
  private static boolean onTerminal() {
    return Boolean.getBoolean("snbkit.terminal");
  }

  /** Returns a printer for one run, which shows all the rows of each mismatch if asked to. */
  final MismatchPrinter mismatchPrinter(boolean wholeRows) {
    return new MismatchPrinter(this::printOverBar, text -> printOverBar(err(), text), wholeRows);
  }

  /** Prints a result while a progress bar may be up. */
  final void printOverBar(String text) {
    printOverBar(out(), text);
  }

  private void printOverBar(PrintWriter stream, String text) {
    if (onTerminal()) {
      err().print(ProgressDisplay.CLEAR_LINE);
      err().flush();
    }
    stream.println(text);
  }

  /** Returns the guard through which every file for the user is written. */
  final Outputs outputs() {
    if (outputs == null) {
      OptionSpec replace = spec.findOption(Outputs.REPLACE);
      outputs =
          new Outputs(
              new CommandInputs(spec),
              replace != null && Boolean.TRUE.equals(replace.getValue()),
              err()::println);
    }
    return outputs;
  }

  /** Settles the outputs, however the command has ended, even if it was never called. */
  final void finish(int exitCode) {
    boolean reachedVerdict = exitCode <= ExitCode.FAILED && !Thread.currentThread().isInterrupted();
    if (exitCode > ExitCode.FAILED && !outputs().hasEmptied()) {
      emptyEarlierVerdicts();
    }
    if (outputs != null) {
      outputs.finish(reachedVerdict);
    }
  }

  /** A command can fail before it prepares its files, and must leave no earlier verdict in them. */
  void emptyEarlierVerdicts() {
    for (CommandSpec mixin : spec.mixins().values()) {
      if (mixin.userObject() instanceof VerdictFiles reports) {
        for (Map.Entry<Path, OutputKind> file : reports.files()) {
          outputs().emptyIfResultOf(checkName(), file.getKey(), file.getValue());
        }
      }
    }
  }

  /** Returns the names of the options that are on the command line. */
  final List<String> givenOptions() {
    return spec.commandLine().getParseResult().matchedOptions().stream()
        .map(OptionSpec::longestName)
        .toList();
  }

  /** Refuses an argument in which Java has replaced what the locale could not decode. */
  final void requireDecoded(String name, String argument) {
    if (argument.contains("\uFFFD")) {
      throw wrongUsage(
          "%s has characters that this locale cannot decode; set LC_ALL=C.UTF-8".formatted(name));
    }
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
