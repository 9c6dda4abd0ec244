package io.snbkit.cli;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Secrets;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where errors become messages and exit codes. */
final class Errors {
  private static final int DEEPEST_CAUSE = 20;

  private Errors() {}

  static int wrongUsage(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    String message = String.valueOf(problem.getMessage()).replaceFirst("^Error: ", "");
    for (String arg : args) {
      // Picocli quotes what it cannot place, and a URL may hold a password.
      message = arg.contains("://") ? message.replace(arg, Secrets.url(arg)) : message;
    }
    command.getErr().println("snbkit: " + Secrets.BY_POSITION.hide(message));
    UnmatchedArgumentException.printSuggestions(problem, command.getErr());
    command.getErr().printf("See '%s --help'.%n", command.getCommandSpec().qualifiedName());
    return ExitCode.BAD_INPUT;
  }

  static int failed(Throwable failure, PrintWriter err) {
    if (failure instanceof SnbException known) {
      err.println(
          "snbkit: "
              + known
                  .getMessage()
                  .lines()
                  .map(Display::withoutControls)
                  .map(Secrets.BY_POSITION::hide)
                  .collect(Collectors.joining("\n")));
      return ExitCode.of(known.code());
    }
    if (isOutOfMemory(failure)) {
      err.println(
          "snbkit: out of memory; give Java more, as in SNBKIT_JAVA_OPTS=-Xmx16g, or use a smaller"
              + " data set");
    } else {
      err.println("snbkit: an internal error, which is worth reporting:");
      failure.printStackTrace(err);
    }
    return ExitCode.NO_VERDICT;
  }

  /** The direct case comes first, since it needs no memory. */
  private static boolean isOutOfMemory(Throwable failure) {
    return failure instanceof OutOfMemoryError
        || Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .limit(DEEPEST_CAUSE)
            .anyMatch(OutOfMemoryError.class::isInstance);
  }
}
