package io.snbkit.acid.internal.load;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the transactions of one round did, and what they left. */
record RoundResult(List<Step> fixture, List<Execution> executions, Map<Step, Observation> after) {
  private static final int BYSTANDERS_SHOWN = 3;

  Stream<Execution> committed() {
    return executions.stream().filter(Execution::committed);
  }

  boolean hasUnknownCommit() {
    return executions.stream().anyMatch(one -> one.ending() == Execution.Ending.UNKNOWN);
  }

  Observation after(Item item) {
    return requireNonNull(after.get(Steps.read(item)));
  }

  /** The transactions that have this step. */
  Stream<Execution> having(Predicate<Step> step) {
    return executions.stream().filter(one -> one.program().steps().stream().anyMatch(step));
  }

  Optional<Finding> anomaly(String what, Stream<Execution> involved, List<Step> probes) {

    return Optional.of(
        Finding.anomaly(
            what, Interleaving.of(fixture, involved.distinct().toList(), after, probes)));
  }

  /** The first committed reader that saw something wrong, with the writers that ran beside it. */
  Optional<Finding> readerAnomaly(String what, Predicate<List<Long>> isWrong) {
    return committed()
        .filter(one -> one.program().readOnly() && isWrong.test(one.values()))
        .findFirst()
        .flatMap(
            reader ->
                anomaly(
                    "%s %s".formatted(reader.name(), what),
                    Stream.concat(Stream.of(reader), writersBeside(reader)),
                    List.of()));
  }

  private Stream<Execution> writersBeside(Execution reader) {
    // Those whose value it saw come first, and then those that ended nearest to its middle.
    long middle = reader.start() + (reader.end() - reader.start()) / 2;
    return executions.stream()
        .filter(writer -> !writer.program().readOnly() && share(writer, reader))
        .sorted(
            Comparator.comparing((Execution writer) -> !wroteAnyOf(writer, reader.values()))
                .thenComparing(writer -> !writer.committed())
                .thenComparingLong(writer -> Math.abs(writer.end() - middle)))
        .filter(writer -> writer.overlaps(reader) || wroteAnyOf(writer, reader.values()))
        .limit(BYSTANDERS_SHOWN);
  }

  private static boolean wroteAnyOf(Execution writer, List<Long> values) {
    return writer.program().steps().stream()
        .anyMatch(step -> step.action() == Step.Action.WRITE && values.contains(step.value()));
  }

  boolean hasReaders() {
    return executions.stream().anyMatch(one -> one.program().readOnly());
  }

  /** Whether the writer overlapped a reader or, in a test that has none, another writer. */
  boolean hadCompany(Execution writer) {
    boolean readers = hasReaders();
    return executions.stream()
        .filter(other -> !other.equals(writer) && other.program().readOnly() == readers)
        .anyMatch(writer::overlaps);
  }

  /** Pairs that ran at the same time on a common node, a writer among them, not both in vain. */
  long overlaps() {
    long count = 0;
    for (int i = 0; i < executions.size(); i++) {
      Execution one = executions.get(i);
      for (Execution other : executions.subList(0, i)) {
        if (one.overlaps(other)
            && !(one.program().readOnly() && other.program().readOnly())
            && (one.ranToItsEnd() || other.ranToItsEnd())
            && share(one, other)) {
          count++;
        }
      }
    }
    return count;
  }

  private static boolean share(Execution one, Execution other) {
    return nodes(one).anyMatch(nodes(other).collect(Collectors.toSet())::contains);
  }

  private static Stream<Long> nodes(Execution execution) {
    return execution.program().steps().stream()
        .map(Step::item)
        .filter(Objects::nonNull)
        .map(item -> item.isEdge() ? item.targetId() : item.id());
  }
}
