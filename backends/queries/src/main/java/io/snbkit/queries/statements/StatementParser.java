package io.snbkit.queries.statements;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into statements, and finds their parameters.
 *
 * <p>Jdbi's parser decides what is inside a literal or a comment. It knows only {@code :name}, so
 * each candidate token is replaced by a numbered name of that form, and the names that it reports
 * are the tokens that count. The statements are cut from the original text, so hints stay in them.
 */
public final class StatementParser {
  private static final ColonPrefixSqlParser JDBI = new ColonPrefixSqlParser();
  private static final String MARKER = "t";
  private static final String ESCAPED_COLON = "\\:";
  // A function's body between dollar signs is one token, so that its semicolons end nothing.
  private static final String OTHER_TOKENS =
      "|(?<=\\s)(?<quote>\\$\\w*\\$)(?s:.*?)\\k<quote>|;|\\\\:|\\w+";

  // Some engines take a line comment that starts with a plus sign for a hint.
  private static final Pattern HEADER =
      Pattern.compile("\\A(?:(?:--|//)(?!\\+)[^\\r\\n]*+\\s*+)*+");
  private static final Pattern MARIADB_COMMENT = Pattern.compile("(?m)^(\\h*+)#[ #]");

  private record Token(int start, int end, String text, @Nullable String parameter) {}

  private StatementParser() {}

  /** Returns the statements in order. Text that has only comments is no statement. */
  public static List<Statement> parse(String file, String text, Language language) {
    List<Statement> statements = new ArrayList<>();
    List<Token> pending = new ArrayList<>();
    int start = 0;
    for (Token token : tokens(text + "\n;", language)) {
      boolean isLast = token.start() > text.length();
      if (token.text().equals(";") && (isLast || !isInsideBody(pending, language))) {
        if (!pending.isEmpty()) {
          statements.add(statement(file, text, start, token.start(), pending));
        }
        pending.clear();
        start = token.end();
      } else {
        pending.add(token);
      }
    }
    return List.copyOf(statements);
  }

  private static boolean isInsideBody(List<Token> tokens, Language language) {
    return language == Language.SQL
        && RoutineBodies.isOpen(tokens.stream().map(Token::text).toList());
  }

  private static List<Token> tokens(String text, Language language) {
    List<Token> candidates = new ArrayList<>();
    StringBuilder marked = new StringBuilder();
    Pattern misleading = Pattern.compile(language.plainText() + "|[:?]");
    // The replacement keeps the length, so that positions in both texts agree.
    String harmless = misleading.matcher(text).replaceAll(one -> "_".repeat(one.group().length()));
    harmless =
        MARIADB_COMMENT.matcher(harmless).replaceAll(language == Language.SQL ? "$1--" : "$0");
    Matcher token = Pattern.compile(language.parameter() + OTHER_TOKENS).matcher(text);
    int copied = 0;
    while (token.find()) {
      marked.append(harmless, copied, token.start());
      marked.append(" :").append(MARKER).append(candidates.size()).append(' ');
      candidates.add(new Token(token.start(), token.end(), token.group(), token.group("name")));
      copied = token.end();
    }
    return JDBI.parse(marked.toString(), null).getParameters().getParameterNames().stream()
        .map(name -> candidates.get(Integer.parseInt(name.substring(MARKER.length()))))
        .toList();
  }

  private static Statement statement(
      String file, String all, int from, int to, List<Token> tokens) {
    int start = from;
    while (Character.isWhitespace(all.charAt(start))) {
      start++;
    }
    StringBuilder text = new StringBuilder();
    StringBuilder positional = new StringBuilder();
    List<String> placeholders = new ArrayList<>();
    int copied = start;
    for (Token token : tokens) {
      String own = token.text().equals(ESCAPED_COLON) ? ":" : token.text();
      text.append(all, copied, token.start()).append(own);
      positional.append(all, copied, token.start()).append(token.parameter() == null ? own : "?");
      if (token.parameter() != null) {
        placeholders.add(token.parameter());
      }
      copied = token.end();
    }
    String rest = all.substring(copied, Math.min(to, all.length())).stripTrailing();
    int line = 1 + (int) all.substring(0, start).chars().filter(c -> c == '\n').count();
    return new Statement(
        file,
        line,
        text + rest,
        withoutHeader(text + rest),
        withoutHeader(positional + rest),
        List.copyOf(placeholders));
  }

  private static String withoutHeader(String statement) {
    return HEADER.matcher(statement).replaceFirst("");
  }
}
