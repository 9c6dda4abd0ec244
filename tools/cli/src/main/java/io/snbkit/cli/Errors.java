package io.snbkit.cli;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where errors become messages and exit codes. */
final class Errors {
  private static final Pattern GLUED_OPTION = Pattern.compile("(?s)-\\p{L}.+");

  private Errors() {}

  static int wrongUsage(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    String message =
        problem instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
            ? "Unknown option: '%s'".formatted(unknownOption(unmatched, args))
            : String.valueOf(problem.getMessage()).replaceFirst("^Error: ", "");
    for (String arg : args) {
      // Picocli quotes what it cannot place, and any such word may hold a password.
      if (arg.contains("://")) {
        message = message.replace(arg, Secrets.url(arg));
      } else if (GLUED_OPTION.matcher(arg).matches()) {
        message =
            message
                .replace("'" + arg + "'", "'" + optionName(arg, command) + "'")
                .replace("[" + arg.substring(2) + "]", "[***]");
      }
    }
    command.getErr().println("snbkit: " + Secrets.ofArguments(List.of(args)).hide(message));
    UnmatchedArgumentException.printSuggestions(problem, command.getErr());
    command.getErr().printf("See '%s --help'.%n", command.getCommandSpec().qualifiedName());
    return ExitCode.BAD_INPUT;
  }

  /** Names only the first unknown option, since the words after it may be its value. */
  private static String unknownOption(UnmatchedArgumentException problem, String[] args) {
    String unmatched = problem.getUnmatched().get(0);
    // Of a word that starts with a known letter, such as -hSECRET, picocli reports only the rest.
    String typed =
        List.of(args).contains(unmatched)
            ? unmatched
            : Stream.of(args)
                .filter(arg -> arg.startsWith("-") && arg.endsWith(unmatched.substring(1)))
                .findFirst()
                .orElse(unmatched);
    return optionName(typed, problem.getCommandLine());
  }

  /** Returns an option without a value that is glued to it, as in {@code -pSECRET}. */
  private static String optionName(String typed, CommandLine command) {
    String name = typed.split("[=:\\s]", 2)[0];
    boolean lacksADash = command.getCommandSpec().optionsMap().containsKey("-" + name);
    return GLUED_OPTION.matcher(typed).matches() && !lacksADash
        ? typed.substring(0, 2) + "***"
        : name;
  }

  /**
   * Prints a failure, and returns its exit code. The secrets in the command line {@code args} are
   * masked.
   */
  static int failed(Throwable failure, PrintWriter err, String... args) {
    if (failure instanceof SnbException known) {
      err.println(
          "snbkit: "
              + Secrets.ofArguments(List.of(args))
                  .hide(known.getMessage())
                  .lines()
                  .map(Display::withoutControls)
                  .collect(Collectors.joining("\n")));
      return ExitCode.of(known.code());
    }
    if (Failures.isOutOfMemory(failure)) {
      err.println(
          "snbkit: out of memory; give Java more, as in SNBKIT_JAVA_OPTS=-Xmx16g, or use a smaller"
              + " data set");
    } else {
      err.println("snbkit: an internal error, which is worth reporting:");
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      err.print(Secrets.ofArguments(List.of(args)).hide(trace.toString()));
      err.flush();
    }
    return ExitCode.NO_VERDICT;
  }
}
