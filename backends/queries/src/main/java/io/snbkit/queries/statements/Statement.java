package io.snbkit.queries.statements;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One statement of a query file.
 *
 * @param file the file's name, for messages
 * @param line where the statement starts
 * @param text the statement as it was written, with its comments and without its semicolon
 * @param withoutHeader the same without its leading line comments, which no database needs
 * @param positional that with a question mark for each placeholder
 * @param placeholders the parameters' names as they were written, once for each use
 */
public record Statement(
    String file,
    int line,
    String text,
    String withoutHeader,
    String positional,
    List<String> placeholders) {
  /** Pairs one value for each placeholder with its name. */
  public Map<String, Object> named(List<Object> values) {
    Map<String, Object> named = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      named.put(placeholders.get(i), values.get(i));
    }
    return named;
  }

  /** Returns the error for a fault in this statement's text. */
  public InvalidArgumentException refusal(String problem) {
    return new InvalidArgumentException("%s, line %s: %s".formatted(file, line, problem));
  }

  /** Returns the error for a placeholder that is none of the known parameters. */
  public InvalidArgumentException unknown(String placeholder, String known) {
    int use = Math.max(0, firstUse(placeholder));
    int lineOfUse = line + (int) text.substring(0, use).chars().filter(c -> c == '\n').count();
    return new InvalidArgumentException(
        "%s, line %s: there is no parameter '%s' here; use %s"
            .formatted(file, lineOfUse, Display.cut(placeholder), known));
  }

  private int firstUse(String placeholder) {
    Matcher use = Pattern.compile("[:$]" + Pattern.quote(placeholder) + "\\b").matcher(text);
    return use.find() ? use.start() : -1;
  }

  /** Adds the file's name to a failure of the statement itself, and leaves any other as it is. */
  public SnbException blame(SnbException failure) {
    if (!(Failures.asReported(failure) instanceof InternalException fault)) {
      return failure;
    }
    SnbException named = new InternalException(file + ": " + fault.getMessage(), fault.getCause());
    return failure instanceof OutcomeUnknownException
        ? new OutcomeUnknownException(file + ": " + failure.getMessage(), named)
        : named;
  }
}
