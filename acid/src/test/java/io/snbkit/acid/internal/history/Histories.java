package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Histories in short: {@code "x+1 y=2,3"} appends 1 to x and reads y. */
final class Histories {
  private Histories() {}

  /**
   * A transaction may start with {@code aborted}, {@code unknown} or {@code final}. It may name its
   * client as {@code #1}, its node as {@code /n1}, and its times as {@code @10-20}. Those without
   * times all overlap.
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
              history.size() + 1,
              find("#([0-9]+)", text).map(Long::valueOf).orElse(null),
              find("/(n[0-9])", text).orElse(null),
              ending,
              text.startsWith("final"),
              find("@([0-9]+)-", text).map(Long::valueOf).orElse(0L),
              find("@[0-9]+-([0-9]+)", text).map(Long::valueOf).orElse(history.size() + 2L),
              steps));
    }
    return history;
  }

  private static Optional<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(one -> one.group(1)).findFirst();
  }

  /** Returns the transactions as a history from Jepsen, or as one of snbkit's own. */
  static History whole(List<RecordedTransaction> transactions, boolean jepsen) {
    return new History(transactions, List.of(), List.of(), jepsen, Spelling.NUMBERS);
  }

  /** Checks transactions that are joined by semicolons. */
  static HistoryChecker.Findings check(String transactions, boolean jepsen, Order order) {
    return HistoryChecker.check(whole(of(transactions.split("; ")), jepsen), order);
  }

  static List<String> anomalies(List<RecordedTransaction> history) {
    return anomalies(HistoryChecker.check(history));
  }

  static List<String> anomalies(Map<String, TestVerdict> findings) {
    return findings.keySet().stream()
        .filter(name -> findings.get(name).outcome() == Outcome.ANOMALY)
        .toList();
  }
}
