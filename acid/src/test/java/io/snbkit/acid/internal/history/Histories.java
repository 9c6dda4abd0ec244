package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.sdk.text.EnumNames;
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
  static List<RecordedTransaction> of(String... transactions) {
    List<RecordedTransaction> history = new ArrayList<>();
    for (String text : transactions) {
      List<RecordedTransaction.Access> steps = new ArrayList<>();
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
                ? new RecordedTransaction.Access(list, numbers[0], null, 1)
                : new RecordedTransaction.Access(list, null, numbers, 1));
      }
      RecordedTransaction.Ending ending =
          Stream.of(RecordedTransaction.Ending.values())
              .filter(one -> text.startsWith(EnumNames.id(one)))
              .findFirst()
              .orElse(RecordedTransaction.Ending.COMMITTED);
      history.add(
          new RecordedTransaction(
              history.size() + 1, ending, text.startsWith("final"), 0, history.size() + 2, steps));
    }
    return history;
  }

  static List<String> anomalies(List<RecordedTransaction> history) {
    Map<String, TestVerdict> findings = HistoryChecker.check(history);
    return findings.keySet().stream()
        .filter(name -> findings.get(name).outcome() == Outcome.ANOMALY)
        .toList();
  }
}
