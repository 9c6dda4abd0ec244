package io.snbkit.queries.statements;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the {@code BEGIN ... END} of a trigger, a routine or a script, in which a semicolon ends
 * nothing.
 */
final class RoutineBodies {
  private static final Set<String> ROUTINES = Set.of("TRIGGER", "PROCEDURE", "FUNCTION");
  private static final Set<String> UNCOUNTED_BLOCKS =
      Set.of("IF", "LOOP", "WHILE", "REPEAT", "FOR");
  // Before any other word, or none, BEGIN starts a transaction and has no END.
  private static final Pattern SCRIPT_START =
      Pattern.compile(
          "(?i)BEGIN"
              + " (ALTER|ANALYZE|ATOMIC|BEGIN|CACHE|CALL|CASE|CREATE|DECLARE|DELETE|DROP|EXECUTE|FOR|IF"
              + "|INSERT|LOOP|MERGE|REFRESH|REPEAT|SELECT|SET|TRUNCATE|UNCACHE|UPDATE|USE|VALUES|WHILE|WITH)");

  private RoutineBodies() {}

  /** Tells whether the words of a statement so far have opened a body, and not closed it. */
  static boolean isOpen(List<String> statement) {
    if (statement.size() < 2) {
      return false;
    }
    boolean isRoutine = SCRIPT_START.matcher(statement.get(0) + " " + statement.get(1)).matches();
    if (!isRoutine && !statement.get(0).equalsIgnoreCase("CREATE")) {
      return false;
    }
    int depth = 0;
    String previous = "";
    for (String written : statement) {
      String word = written.toUpperCase(Locale.ROOT);
      if (ROUTINES.contains(word)) {
        isRoutine = true;
      } else if (word.equals("END")) {
        depth--;
      } else if (previous.equals("END") && UNCOUNTED_BLOCKS.contains(word)) {
        // That END has closed a block whose start was not counted.
        depth++;
      } else if (word.equals("BEGIN") || (word.equals("CASE") && !previous.equals("END"))) {
        depth++;
      }
      previous = word;
    }
    return isRoutine && depth > 0;
  }
}
