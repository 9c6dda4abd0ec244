package io.snbkit.queries.statements;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the {@code BEGIN ... END} of a trigger or a routine, in which a semicolon ends nothing. */
final class RoutineBodies {
  private static final Set<String> ROUTINES = Set.of("TRIGGER", "PROCEDURE", "FUNCTION");
  private static final Set<String> UNCOUNTED_BLOCKS =
      Set.of("IF", "LOOP", "WHILE", "REPEAT", "FOR");

  private RoutineBodies() {}

  /** Tells whether the words of a statement so far have opened a body, and not closed it. */
  static boolean isOpen(List<String> statement) {
    if (statement.isEmpty() || !statement.get(0).equalsIgnoreCase("CREATE")) {
      return false;
    }
    boolean isRoutine = false;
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
