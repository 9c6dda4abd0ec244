package io.snbkit.acid.internal.specification;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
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

/** Records what the transactions of one round did, and what they left. */
record RoundResult(List<Step> fixture, List<Execution> executions, Map<Step, Observation> after) {
  private static final int WRITERS_SHOWN = 3;

  Stream<Execution> committed() {
    return executions.stream().filter(Execution::committed);
  }

  boolean hasUnknownCommit() {
    return executions.stream().anyMatch(one -> one.ending() == Execution.Ending.UNKNOWN);
  }

  Observation after(Item item) {
    return requireNonNull(after.get(Steps.read(item)));
  }

  Stream<Execution> having(Predicate<Step> step) {
    return executions.stream().filter(one -> one.steps().anyMatch(step));
  }

  Optional<TestVerdict> anomaly(String what, Stream<Execution> involved, List<Step> queries) {
    return Optional.of(
        TestVerdict.anomaly(
            what, WitnessText.of(fixture, involved.distinct().toList(), after, queries)));
  }

  /** Reports the first committed reader that saw something wrong, with the writers beside it. */
  Optional<TestVerdict> readerAnomaly(String what, Predicate<List<Long>> isWrong) {
    for (Execution reader : committed().filter(Execution::readOnly).toList()) {
      if (isWrong.test(reader.values())) {
        Stream<Execution> involved = Stream.concat(Stream.of(reader), writersBeside(reader));
        return anomaly(reader.name() + " " + what, involved, List.of());
      }
    }
    return Optional.empty();
  }

  private Stream<Execution> writersBeside(Execution reader) {
    // The writers whose value the reader saw come first, then those that ended near its middle.
    long middle = reader.start() + (reader.end() - reader.start()) / 2;
    return executions.stream()
        .filter(writer -> !writer.readOnly() && shareANode(writer, reader))
        .sorted(
            Comparator.comparing((Execution writer) -> !wroteAnyOf(writer, reader.values()))
                .thenComparing(writer -> !writer.committed())
                .thenComparingLong(writer -> Math.abs(writer.end() - middle)))
        .filter(writer -> writer.overlaps(reader) || wroteAnyOf(writer, reader.values()))
        .limit(WRITERS_SHOWN);
  }

  private static boolean wroteAnyOf(Execution writer, List<Long> values) {
    return writer
        .steps()
        .anyMatch(step -> step.action() == Step.Action.WRITE && values.contains(step.value()));
  }

  boolean hasReaders() {
    return executions.stream().anyMatch(Execution::readOnly);
  }

  /** Tells whether the writer overlapped a reader or, in a test without any, another writer. */
  boolean overlappedOthers(Execution writer) {
    boolean readers = hasReaders();
    return executions.stream()
        .filter(other -> !other.equals(writer) && other.readOnly() == readers)
        .anyMatch(writer::overlaps);
  }

  /**
   * Counts the pairs that ran at the same time on a common node. One of the two must be a writer,
   * and one must have run to its end.
   */
  long overlaps() {
    long count = 0;
    for (int i = 0; i < executions.size(); i++) {
      Execution one = executions.get(i);
      for (Execution other : executions.subList(0, i)) {
        if (one.overlaps(other)
            && !(one.readOnly() && other.readOnly())
            && (one.ranToItsEnd() || other.ranToItsEnd())
            && shareANode(one, other)) {
          count++;
        }
      }
    }
    return count;
  }

  private static boolean shareANode(Execution one, Execution other) {
    return nodes(one).anyMatch(nodes(other).collect(Collectors.toSet())::contains);
  }

  private static Stream<Long> nodes(Execution execution) {
    return execution
        .steps()
        .map(Step::item)
        .filter(Objects::nonNull)
        .map(item -> item.isEdge() ? item.targetId() : item.id());
  }
}
