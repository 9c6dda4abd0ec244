package io.snbkit.sdk.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of {@link Secrets} that finds a secret by where it stands: after a key such as {@code
 * password=}, or in a login such as {@code user:password@host}.
 *
 * <p>A password may hold any character, so no delimiter ends it. It runs to the end of its line,
 * unless the name of a usual connection setting follows, or the password is a known one.
 */
final class SecretPositions {
  /** The characters from {@code start} up to, but without, {@code end}. */
  record Span(int start, int end) {}

  static final String NAME =
      "(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:api|access|account|private).?key)";

  private static final String SHORT_NAME =
      "(?i:(?:.*[._-])?(?:(?:db|pg|sql|admin|root|user)?pass|pw|auth|authorization))|.*[a-z](?:Pass|Pw|Auth)";
  private static final Pattern HOLDS_NAME = Pattern.compile("(?is:.*" + NAME + ".*)|" + SHORT_NAME);
  private static final Pattern ENDS_IN_NAME = Pattern.compile("(?is:.*" + NAME + ")|" + SHORT_NAME);
  private static final Pattern NAMES_A_FILE = Pattern.compile("(?is).*(file|path)");

  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?<![\\w.-])(?<key>[\\w.-]++)(?:[\"']?\\h*+(?<sign>\\\\?=>?|:(?!//)|%3[Dd])\\h*+|\\h++)");
  private static final Pattern NEXT_SETTING =
      Pattern.compile(
          "(?i)(?:[&;]\\h?|,?\\h)(?:user(?:name| id)?|uid|host|port|server|database(?:name)?|dbname"
              + "|ssl\\w{0,20}|use\\w{3,30}|encrypt|trust\\w{1,30}|\\w{1,20}timeout|options"
              + "|currentSchema|applicationName|targetServerType|prepareThreshold"
              + "|reWriteBatched\\w{1,20}|transport|caFile|tokenFile)\\\\?=");

  private static final Pattern LOGIN =
      Pattern.compile(
          "(?<url>:/++[^/:\\s\\[]*+:)|jdbc\\\\?:oracle\\\\?:\\w++\\\\?:[^/@\\s]++/"
              + "|(?<bare>(?<![\\w.:/\\\\-])(?!(?:jdbc|embedded|ldbc|file|mailto):)[\\w.-]++:"
              + "(?=[^\\s/]))");
  private static final Pattern PORT = Pattern.compile("\\d{1,5}(?![^/?;,:\\s'\")\\]])");
  private static final Pattern ANY_SETTING =
      Pattern.compile("(?i)(?:/[^?;&]*+(?:[?;&][\\w.]++)|[?;&]user(?:name)?)\\\\?=");
  private static final Pattern NEXT_URL = Pattern.compile("\\s[^\\s/]{1,40}://");
  private static final Pattern SPACE = Pattern.compile("\\s");
  private static final Pattern LINE_END = Pattern.compile("[\r\n]");
  private static final Pattern AFTER_A_VALUE = Pattern.compile("$|[\\s'\",)}\\]]");

  private final String text;
  private final boolean isOneValue;
  private final List<String> known;

  private SecretPositions(String text, boolean isOneValue, List<String> known) {
    this.text = text;
    this.isOneValue = isOneValue;
    this.known = known;
  }

  /** Finds the secrets in a URL or a property's value, where a password may hold white space. */
  static List<Span> inValue(String value) {
    return new SecretPositions(value, true, List.of()).find();
  }

  /** Finds the secrets in free text. {@code known} lists whole secrets, the longest first. */
  static List<Span> inText(String text, List<String> known) {
    return new SecretPositions(text, false, known).find();
  }

  static boolean isSecretKey(String key) {
    return HOLDS_NAME.matcher(key).matches();
  }

  /** Tells whether the key's value only says where a secret is, as {@code tokenFile} does. */
  static boolean namesAFile(String key) {
    return NAMES_A_FILE.matcher(key).matches();
  }

  /** Tells whether the word after this option is a secret, as after {@code --password}. */
  static boolean isSecretOption(String word) {
    return word.startsWith("--") && ENDS_IN_NAME.matcher(word).matches();
  }

  private List<Span> find() {
    List<Span> spans = new ArrayList<>();
    findAssignments(spans);
    findLogins(spans);
    spans.removeIf(span -> span.end() <= span.start());
    return spans;
  }

  private void findAssignments(List<Span> spans) {
    Matcher match = ASSIGNMENT.matcher(text);
    int from = 0;
    while (match.find(from)) {
      from = match.end();
      if (assignsASecret(match)) {
        int end =
            startsItsLine(match.start())
                ? lineEnd(from)
                : valueEnd(from, isInAQuery(match.start()));
        spans.add(new Span(from, end));
        from = end;
      }
    }
  }

  private boolean assignsASecret(Matcher assignment) {
    String key = assignment.group("key");
    String sign = assignment.group("sign");
    if (sign == null) {
      return isSecretOption(key);
    }
    // A colon also follows the name of an exception, such as InvalidTokenException.
    return sign.equals(":")
        ? ENDS_IN_NAME.matcher(key).matches()
        : isSecretKey(key) && !namesAFile(key);
  }

  /** A line that starts with a key is one of a property file, and all the rest is the value. */
  private boolean startsItsLine(int index) {
    int before = index - 1;
    while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
      before--;
    }
    return !isOneValue && (before < 0 || text.charAt(before) == '\n');
  }

  /** In a URL's query only an ampersand ends a value, so a semicolon is part of it. */
  private boolean isInAQuery(int keyStart) {
    return keyStart > 0 && "?&".indexOf(text.charAt(keyStart - 1)) >= 0;
  }

  private int valueEnd(int start, boolean inAQuery) {
    int lineEnd = lineEnd(start);
    for (String secret : known) {
      int end = start + secret.length();
      if (text.startsWith(secret, start) && startsAt(AFTER_A_VALUE, end)) {
        return end;
      }
    }
    int end = next(NEXT_SETTING, afterQuoted(start, lineEnd), lineEnd);
    while (inAQuery && end < lineEnd && text.charAt(end) == ';') {
      end = next(NEXT_SETTING, end + 1, lineEnd);
    }
    return end;
  }

  /** Skips a value in quotes or braces, in which even a setting's name is part of the password. */
  private int afterQuoted(int start, int lineEnd) {
    if (start == lineEnd || !Set.of('"', '\'', '{').contains(text.charAt(start))) {
      return start;
    }
    char closing = text.charAt(start) == '{' ? '}' : text.charAt(start);
    for (int i = start + 1; i < lineEnd; i++) {
      boolean isClosing = text.charAt(i) == closing;
      boolean isDoubled = isClosing && i + 1 < lineEnd && text.charAt(i + 1) == closing;
      if (isDoubled || text.charAt(i) == '\\') {
        i++;
      } else if (isClosing) {
        return i + 1;
      }
    }
    return lineEnd;
  }

  private void findLogins(List<Span> spans) {
    int lastAt = text.lastIndexOf('@');
    Matcher match = LOGIN.matcher(text);
    int from = 0;
    while (from < lastAt && match.find(from)) {
      int start = match.end();
      int end = passwordEnd(match);
      spans.add(new Span(start, end));
      from = end;
    }
  }

  /** Returns the index of the {@code @} that ends a login, or else the end of the match. */
  private int passwordEnd(Matcher login) {
    int start = login.end();
    for (String secret : known) {
      if (text.startsWith(secret + "@", start)) {
        return start + secret.length();
      }
    }
    boolean mayBeAPort = startsAt(PORT, start);
    int limit = isOneValue ? text.length() : next(NEXT_URL, start, lineEnd(start));
    if (login.group("bare") != null || (mayBeAPort && !isOneValue)) {
      limit = next(SPACE, start, limit);
    }
    int first = text.indexOf('@', start);
    boolean isInASetting = mayBeAPort && first >= 0 && next(ANY_SETTING, start, first) < first;
    if (first < 0 || first >= limit || isInASetting || text.startsWith("@sha256:", first)) {
      return start;
    }
    return text.lastIndexOf('@', next(NEXT_SETTING, first, limit) - 1);
  }

  private int lineEnd(int from) {
    return isOneValue ? text.length() : next(LINE_END, from, text.length());
  }

  private boolean startsAt(Pattern pattern, int index) {
    return pattern.matcher(text).region(index, text.length()).lookingAt();
  }

  private int next(Pattern pattern, int from, int limit) {
    Matcher match = pattern.matcher(text).region(from, limit);
    return match.find() ? match.start() : limit;
  }
}
