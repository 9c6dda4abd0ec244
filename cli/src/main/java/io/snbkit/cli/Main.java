package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.acid.Model;
import io.snbkit.acid.Tier;
import io.snbkit.audit.internal.Via;
import io.snbkit.audit.internal.tuning.Span;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.Transport;
import io.snbkit.sdk.transaction.Isolation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the one place where errors become messages and exit codes. */
@Command(
    name = "snbkit",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    sortSynopsis = false,
    usageHelpWidth = 100,
    description = "The Java toolkit for the LDBC Social Network Benchmark, Interactive v1.",
    footer = {
      "%nExit codes: 0 passed, 1 a check failed, 2 wrong usage or bad input, 3 no verdict.",
      "%nExample:%n  snbkit demo"
    },
    subcommands = {
      DemoCommand.class,
      GenerateCommand.class,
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
      DriverCommand.class,
      DoctorCommand.class,
      PlanCommand.class,
      TuneCommand.class,
      ReportCommand.class
    })
public final class Main {
  // Held here, since the JDK keeps a logger's level only as long as someone refers to it.
  private static final Logger GRPC_LOG = Logger.getLogger("io.grpc.netty.shaded");
  private static final List<Logger> DRIVER_LOGS =
      List.of(Logger.getLogger("org.neo4j"), Logger.getLogger("org.postgresql"));

  private Main() {}

  public static void main(String[] args) {
    System.getProperties()
        .putIfAbsent("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%6$s%n");
    // A client that breaks the protocol is told so itself, and must not fill the log with traces.
    GRPC_LOG.setLevel(Level.SEVERE);
    // Their failures arrive as exceptions, and their warnings can hold a URL with its password.
    DRIVER_LOGS.forEach(log -> log.setLevel(Level.OFF));
    System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine snbkit =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(
                Isolation.class,
                named(
                    text ->
                        Names.parse(
                            Isolation.class,
                            text,
                            Map.of(
                                "autocommit",
                                Isolation.NONE,
                                "snapshot-isolation",
                                Isolation.SNAPSHOT,
                                "serialisable",
                                Isolation.SERIALIZABLE))))
            .registerConverter(
                Via.class, named(text -> Names.parse(Via.class, text, Map.of("okhttp", Via.HTTP))))
            .registerConverter(
                Transport.class,
                named(text -> Names.parse(Transport.class, text, Map.of("http", Transport.OKHTTP))))
            .registerConverter(Duration.class, named(Span::parse))
            .registerConverter(Model.class, named(Model::parse))
            .registerConverter(Tier.class, named(text -> Names.parse(Tier.class, text, Map.of())))
            .setParameterExceptionHandler(Main::wrongUsage)
            .setExecutionExceptionHandler(Main::failed);
    try {
      if (args.length == 0) {
        snbkit.usage(err);
        return ExitCode.BAD_INPUT;
      }
      return snbkit.execute(args);
    } catch (OutOfMemoryError e) {
      err.println(
          "snbkit: out of memory; give Java more, as in SNBKIT_JAVA_OPTS=-Xmx16g, or use a smaller"
              + " data set");
      return ExitCode.NO_VERDICT;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static <T> CommandLine.ITypeConverter<T> named(Function<String, T> parse) {
    return text -> {
      try {
        return parse.apply(text);
      } catch (InvalidArgumentException e) {
        throw new CommandLine.TypeConversionException(e.getMessage());
      }
    };
  }

  private static int wrongUsage(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    String message = String.valueOf(problem.getMessage()).replaceFirst("^Error: ", "");
    for (String arg : args) {
      // Picocli quotes what it cannot place, and a URL may hold a password.
      message = arg.contains("://") ? message.replace(arg, Display.url(arg)) : message;
    }
    command.getErr().println("snbkit: " + Display.withoutSecrets(message));
    UnmatchedArgumentException.printSuggestions(problem, command.getErr());
    command.getErr().printf("See '%s --help'.%n", command.getCommandSpec().qualifiedName());
    return ExitCode.BAD_INPUT;
  }

  private static int failed(Exception failure, CommandLine command, ParseResult parsed) {
    if (failure instanceof SnbException known) {
      command
          .getErr()
          .println(
              "snbkit: "
                  + known
                      .getMessage()
                      .lines()
                      .map(Display::withoutControls)
                      .map(Display::withoutSecrets)
                      .collect(Collectors.joining("\n")));
      return ExitCode.of(known.code());
    }
    command.getErr().println("snbkit: an internal error, which is worth reporting:");
    failure.printStackTrace(command.getErr());
    return ExitCode.NO_VERDICT;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "snbkit "
            + Objects.requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }
}
