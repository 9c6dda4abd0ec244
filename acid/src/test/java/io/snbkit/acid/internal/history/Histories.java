package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.sdk.internal.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Histories in short: {@code "x+1 y=2,3"} appends 1 to x and reads y. */
final class Histories {
  private Histories() {}

  /**
   * All overlap. A transaction may start with {@code aborted}, {@code unknown} or {@code final}.
   */
  static List<Attempt> of(String... transactions) {
    List<Attempt> history = new ArrayList<>();
    for (String text : transactions) {
      List<Attempt.Access> steps = new ArrayList<>();
      Matcher step = Pattern.compile("([a-z])([+=])([0-9,]*)").matcher(text);
      while (step.find()) {
        long list = step.group(1).charAt(0);
        long[] numbers =
            Stream.of(step.group(3).split(","))
                .filter(part -> !part.isEmpty())
                .mapToLong(Long::parseLong)
                .toArray();
        steps.add(
            step.group(2).equals("+")
                ? new Attempt.Access(list, numbers[0], null, 1)
                : new Attempt.Access(list, null, numbers, 1));
      }
      Attempt.Ending ending =
          Stream.of(Attempt.Ending.values())
              .filter(one -> text.startsWith(Names.id(one)))
              .findFirst()
              .orElse(Attempt.Ending.COMMITTED);
      history.add(
          new Attempt(
              history.size() + 1, ending, text.startsWith("final"), 0, history.size() + 2, steps));
    }
    return history;
  }

  static List<String> anomalies(List<Attempt> history) {
    Map<String, Finding> findings = HistoryChecker.check(history);
    return findings.keySet().stream()
        .filter(name -> findings.get(name).outcome() == Outcome.ANOMALY)
        .toList();
  }
}
