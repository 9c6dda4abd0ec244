package io.snbkit.jdbc.internal;

import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.spi.RecordField;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes values into a statement as literals of Spark's and Hive's SQL. Their protocol has no
 * parameters, so their driver pastes too. But it takes an apostrophe in a comment for a quote, lets
 * a backslash in a value escape, and has no lists.
 */
final class HiveLiterals {
  // Finds the question marks, and steps over the comments and the quoted text as the server does.
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\\?|--[^\\r\\n]*+|/\\*.*?\\*/|`[^`]*+`|\\b[rR](?:'[^']*+'|\"[^\"]*+\")"
              + "|'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"");
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

  private HiveLiterals() {}

  /** Returns the text for a session whose time zone is UTC. */
  static String paste(Statement statement, List<Object> values) {
    StringBuilder text = new StringBuilder();
    Matcher token = TOKEN.matcher(statement.positional());
    int marks = 0;
    while (token.find()) {
      if (token.group().equals("?") && marks++ < values.size()) {
        token.appendReplacement(text, "");
        text.append(literal(statement, values.get(marks - 1)));
      }
    }
    if (marks != values.size()) {
      throw statement.refusal(
          "the server would find %s parameters where snbkit finds %s; write each as :name, outside quotes and backticks"
              .formatted(marks, values.size()));
    }
    return token.appendTail(text).toString();
  }

  private static String literal(Statement statement, @Nullable Object value) {
    if (value == null) {
      return "NULL";
    }
    if (value instanceof String text) {
      return quoted(text);
    }
    if (value instanceof OffsetDateTime date) {
      return "TIMESTAMP '%s'".formatted(TIMESTAMP.format(date));
    }
    if (value instanceof TypedList list && list.kind() != RecordField.ValueKind.RECORD) {
      return list.stream()
          .map(element -> literal(statement, element))
          .collect(Collectors.joining(", ", "array(", ")"));
    }
    if (value instanceof Long || value instanceof Integer || value instanceof Boolean) {
      String text = value + (value instanceof Long ? "L" : "");
      // After a minus sign in the statement, a second one would start a comment.
      return text.startsWith("-") ? "(" + text + ")" : text;
    }
    throw statement.refusal(
        "Hive's JDBC driver cannot take a list of records; name one field of it, or let the cluster"
            + " read the files");
  }

  /** The server replaces <code>${name}</code> even in quotes, so a dollar sign is escaped too. */
  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\'' || c == '\\' || c == '$' || c < ' ') {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('\'').toString();
  }
}
