package io.snbkit.sdk.secrets;

import io.snbkit.sdk.secrets.SecretPositions.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The part of {@link Secrets} that finds a secret by its value.
 *
 * <p>A mask over text that a reader can guess, as in {@code org.***ql}, tells the reader the
 * secret. So the more a secret looks like ordinary text, the more its surroundings must say that it
 * stands there as a secret.
 */
final class KnownSecret {
  private enum Look {
    /** The secret is short, a small number, a word of every log, or a name that is shown anyway. */
    ORDINARY,
    /** The secret has only letters, and so may be a word of a sentence. */
    WORD,
    /** The secret is no word, but short enough to be part of a longer name by chance. */
    UNUSUAL,
    /** No text holds the secret by chance. */
    UNIQUE
  }

  private static final int CONTEXT_CHARS = 80;

  // These default passwords are also words that databases and the driver write in messages.
  private static final Set<String> LOG_WORDS =
      Set.of(
          ("admin benchmark bolt connection database default driver error failed false graph grpc"
               + " http https info java jdbc ldbc localhost login mariadb memgraph mysql neo4j none"
               + " null oracle pass password postgres postgresql root secret server snbkit system"
               + " test tigergraph token true user")
              .split(" "));

  private static final Pattern AFTER_ITS_NAME =
      Pattern.compile(
          "(?i)(?:" + SecretPositions.NAME + "(?: is| was)?|identified by)\\h+[\"'(<\\[]?\\z");
  private static final Pattern ABOUT_A_LOGIN =
      Pattern.compile(
          "(?i)"
              + SecretPositions.NAME
              + "|log(?:ging|ged)?.?[io]n|auth|denied|user|connect|\\b(?:as|using|with)\\b");
  private static final Pattern IN_A_CLASS_NAME =
      Pattern.compile("(?<![\\w.])(?:com|io|java|javax|jdk|net|org|sun)\\.[\\w.$]*\\z");
  // An escape or a short option may end in a letter, and yet the next word starts after it.
  private static final Pattern WORD_GOES_BACK =
      Pattern.compile("[\\p{L}\\p{N}](?<!%\\p{XDigit}{2}|\\\\[nrt]|\\s-\\p{L}|^-\\p{L})\\z");
  private static final Pattern WORD_GOES_ON = Pattern.compile("^[\\p{L}\\p{N}]");
  private static final Pattern JOINED_BEFORE = Pattern.compile("\\w[._-]\\z");
  private static final Pattern JOINED_AFTER = Pattern.compile("^(?:[._-]\\w|://)");

  private final String value;
  private final Look look;
  private final Set<String> users;

  /** {@code isShownAnyway} says that the same text is also a user, a database or the like. */
  KnownSecret(String value, boolean isShownAnyway, Set<String> users) {
    this.value = value;
    this.look = isShownAnyway ? Look.ORDINARY : lookOf(value);
    this.users = users;
  }

  private static Look lookOf(String value) {
    if (value.length() < 4
        || value.matches("[0-9.,]{1,7}|[\\p{Punct}\\s]{1,5}")
        || LOG_WORDS.contains(value.toLowerCase(Locale.ROOT))) {
      return Look.ORDINARY;
    }
    if (value.matches("\\p{L}\\p{Ll}{1,13}|\\p{Lu}{1,14}")) {
      return Look.WORD;
    }
    return value.length() < 8 || value.matches("[0-9]+") ? Look.UNUSUAL : Look.UNIQUE;
  }

  List<Span> in(String text) {
    List<Span> spans = new ArrayList<>();
    for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
      int end = at + value.length();
      String before = text.substring(Math.max(0, at - CONTEXT_CHARS), at);
      String after = text.substring(end, Math.min(text.length(), end + CONTEXT_CHARS));
      if (standsAsASecret(
          before.substring(before.lastIndexOf('\n') + 1), after.split("\n", 2)[0])) {
        spans.add(new Span(at, end));
      }
    }
    return spans;
  }

  private boolean standsAsASecret(String before, String after) {
    if (IN_A_CLASS_NAME.matcher(before).find()) {
      return false;
    }
    boolean isWhole = !WORD_GOES_BACK.matcher(before).find() && !WORD_GOES_ON.matcher(after).find();
    boolean isAlone =
        isWhole && !JOINED_BEFORE.matcher(before).find() && !JOINED_AFTER.matcher(after).find();
    return switch (look) {
      case UNIQUE -> true;
      case UNUSUAL -> isWhole;
      case WORD ->
          isAlone
              && (!isInASentence(before, after) || ABOUT_A_LOGIN.matcher(before + after).find());
      case ORDINARY -> isAlone && (AFTER_ITS_NAME.matcher(before).find() || followsAUser(before));
    };
  }

  private static boolean isInASentence(String before, String after) {
    return before.matches("(?s).*[\\w\\]] ") || after.matches("(?s):? +\\w.*");
  }

  /** Recognises {@code neo4j/neo4j}, but not in a URL, where those are a host and a database. */
  private boolean followsAUser(String before) {
    return users.stream()
        .anyMatch(user -> before.matches("(?s)(.*[\\s'\"(=])?" + Pattern.quote(user) + "[:/]"));
  }
}
