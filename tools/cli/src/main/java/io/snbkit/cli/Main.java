package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.cli.options.OptionValues;
import io.snbkit.sdk.SnbException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
    subcommands = {
      DemoCommand.class,
      InitCommand.class,
      CheckCommand.class,
      GenerateCommand.class,
      ConvertCommand.class,
      ParametersCommand.class,
      LoadCommand.class,
      ResetCommand.class,
      ServeCommand.class,
      QueryCommand.class,
      ValidateCommand.class,
      RecordCommand.class,
      CompareCommand.class,
      AcidCommand.class,
      DurabilityCommand.class,
      BenchCommand.class,
      CalibrateCommand.class,
      TuneCommand.class,
      PlanCommand.class,
      DoctorCommand.class,
      DriverCommand.class,
      ReportCommand.class,
      BiCommand.class
    })
public final class Main extends RootCommand {
  // The JDK forgets the level of a logger that nobody refers to, so the loggers are held
  // here.
  private static final Logger GRPC_LOG = Logger.getLogger("io.grpc.netty.shaded");
  private static final List<Logger> DRIVER_LOGS =
      List.of(Logger.getLogger("org.neo4j"), Logger.getLogger("org.postgresql"));

  private Main() {}

  public static void main(String[] args) {
    System.getProperties()
        .putIfAbsent("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%6$s%n");
    // A client that breaks the protocol is told so itself, and must not fill the log with traces.
    GRPC_LOG.setLevel(Level.SEVERE);
    // The drivers' failures arrive as exceptions, and their warnings can hold a URL with its
    // password.
    DRIVER_LOGS.forEach(log -> log.setLevel(Level.OFF));
    PrintWriter err = utf8(FileDescriptor.err);
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Errors.failed(failure, err));
    int exitCode = run(utf8(FileDescriptor.out), err, args);
    Interruption.exit(exitCode);
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  /** Has only the command that {@code args} name, if any, since reading all of them is slow. */
  static CommandLine commandLine(String... args) {
    CommandLine snbkit =
        Stream.of(annotationOf(Main.class).subcommands())
            .filter(type -> args.length > 0 && args[0].equals(annotationOf(type).name()))
            .findFirst()
            .map(type -> new CommandLine(new RootCommand()).addSubcommand(type))
            .orElseGet(() -> new CommandLine(new Main()));
    snbkit.setExpandAtFiles(false);
    OptionValues.register(snbkit);
    CommandGroups.register(snbkit);
    return snbkit;
  }

  private static Command annotationOf(Class<?> type) {
    return Objects.requireNonNull(type.getAnnotation(Command.class));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine snbkit =
        commandLine(args)
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler(Errors::wrongUsage)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> Errors.failed(failure, err, args));
    int exitCode = execute(snbkit, err, args);
    try {
      if (named(snbkit, args).getCommand() instanceof Subcommand command) {
        command.finish(exitCode);
      }
    } catch (SnbException e) {
      exitCode = Errors.failed(e, err, args);
    }
    // A PrintWriter throws nothing, and only remembers that a write has failed.
    if (out.checkError()) {
      err.println("snbkit: cannot write to standard output, so the results there are incomplete");
      exitCode = exitCode == ExitCode.PASSED ? ExitCode.NO_VERDICT : exitCode;
    }
    err.flush();
    return exitCode;
  }

  /** Returns the command that the first words name, even if the others could not be parsed. */
  private static CommandLine named(CommandLine snbkit, String... args) {
    CommandLine command = snbkit;
    for (String word : args) {
      CommandLine nested = command.getSubcommands().get(word);
      if (nested == null) {
        break;
      }
      command = nested;
    }
    return command;
  }

  private static int execute(CommandLine snbkit, PrintWriter err, String... args) {
    try {
      if (args.length == 0) {
        snbkit.usage(err);
        return ExitCode.BAD_INPUT;
      }
      if (args[0].equals("help")) {
        Stream<String> names = Stream.of(args).skip(1).limit(2);
        return snbkit.execute(Stream.concat(names, Stream.of("--help")).toArray(String[]::new));
      }
      return snbkit.execute(args);
    } catch (OutOfMemoryError e) {
      return Errors.failed(e, err);
    }
  }
}
