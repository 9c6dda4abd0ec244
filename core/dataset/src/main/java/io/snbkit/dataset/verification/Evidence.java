package io.snbkit.dataset.verification;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.verification.LoadFindings.Difference;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Asks the backend questions, and keeps what they show about each table. */
final class Evidence {
  /** The name of each source that is a probe starts with this. */
  static final String PROBE = "the probe of ";

  private static final String STEP = "Verifying the load";

  /** A slow backend is asked less, so that no list of questions takes much longer than this. */
  private static final Duration LIST_TIME = Duration.ofSeconds(30);

  /** Equal differences are grouped by this. */
  private record Kind(List<GraphTable> suspects, String source) {}

  private final Progress progress;
  private final Map<GraphTable, Set<Object>> agreed = new HashMap<>();
  private final Set<GraphTable> probed = new HashSet<>();
  private final Map<Kind, Difference> differences = new LinkedHashMap<>();
  private final Map<GraphTable, Set<String>> sources = new HashMap<>();
  private final Map<String, String> failures = new LinkedHashMap<>();
  private final Set<String> answering = new HashSet<>();
  private final Set<String> erring = new HashSet<>();

  Evidence(Progress progress) {
    this.progress = progress;
  }

  <T> void forEach(List<T> samples, Consumer<T> questions) {
    Deadline deadline = Deadline.after(LIST_TIME);
    for (int done = 0; done < samples.size() && !deadline.hasPassed(); done++) {
      progress.update(STEP, done, samples.size());
      questions.accept(samples.get(done));
    }
    progress.update(STEP, 1, 1);
  }

  /** Asks a question with one of the reads, which could show these tables. */
  Outcome ask(OperationType read, List<GraphTable> shown, Supplier<Outcome> question) {
    return ask(read.name(), shown, question, table -> !probed.contains(table));
  }

  Outcome askProbe(OperationType update, List<GraphTable> shown, Supplier<Outcome> question) {
    Outcome outcome = ask(PROBE + update, shown, question, table -> true);
    outcome.agreed().forEach(row -> probed.add(row.table()));
    return outcome;
  }

  private Outcome ask(
      String source,
      List<GraphTable> shown,
      Supplier<Outcome> question,
      Predicate<GraphTable> blamed) {
    shown.forEach(
        table -> sources.computeIfAbsent(table, unused -> new LinkedHashSet<>()).add(source));
    Outcome outcome;
    try {
      outcome = question.get();
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      failures.putIfAbsent(
          source,
          e instanceof NotImplementedException
              ? "not implemented"
              : Display.cut(String.valueOf(e.getMessage())));
      if (e instanceof InternalException) {
        erring.add(source);
      }
      return Outcome.UNDECIDED;
    }
    answering.add(source);
    outcome
        .agreed()
        .forEach(
            row -> agreed.computeIfAbsent(row.table(), unused -> new HashSet<>()).add(row.key()));
    if (outcome.isDifference()) {
      // A table that the probe has read is the last to be suspected.
      List<GraphTable> likely = outcome.suspects().stream().filter(blamed).toList();
      add(new Kind(likely.isEmpty() ? outcome.suspects() : likely, source), outcome);
    }
    return outcome;
  }

  private void add(Kind kind, Outcome outcome) {
    differences.merge(
        kind,
        new Difference(
            kind.suspects(),
            kind.source(),
            outcome.difference(),
            1,
            outcome.certain(),
            outcome.surplus()),
        (first, next) ->
            new Difference(
                first.suspects(),
                first.source(),
                first.example(),
                first.times() + 1,
                first.certain() || next.certain(),
                first.surplus() && next.surplus()));
  }

  boolean isProbed(GraphTable table) {
    return probed.contains(table);
  }

  long agreedRows(GraphTable table) {
    return agreed.getOrDefault(table, Set.of()).size();
  }

  List<Difference> differences() {
    return List.copyOf(differences.values());
  }

  /** Says why the sources that could have shown a table did not. */
  Map<String, String> obstacles(GraphTable table) {
    Map<String, String> own = new LinkedHashMap<>(failures);
    own.keySet().retainAll(sources.getOrDefault(table, Set.of()));
    return own;
  }

  /** A missing edge often shows as a NULL, and so as an error for just the rows that lack it. */
  boolean failsOnSomeRows(GraphTable table) {
    return sources.getOrDefault(table, Set.of()).stream()
        .anyMatch(source -> erring.contains(source) && answering.contains(source));
  }

  /** Lists the sources that failed only on some samples, which may be the wrongly loaded ones. */
  List<String> partialFailures() {
    return failures.entrySet().stream()
        .filter(failure -> answering.contains(failure.getKey()))
        .map(
            failure ->
                "%s failed on some samples: %s".formatted(failure.getKey(), failure.getValue()))
        .toList();
  }
}
