package io.snbkit.acid.internal.run;

import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds, among the transactions of one test, a read that misses a commit which had returned before
 * the reader began. A commit that is still missing at the end is lost, which other checks report.
 *
 * @param fixture what was committed before any of the transactions began
 * @param after the reads made when all had ended
 */
public record StaleReads(
    List<Step> fixture, List<Execution> executions, Map<Step, Observation> after) {
  public static final String NAME = "stale-read";
  public static final String MEANING = "a read misses a commit that returned before it began";

  /** Tells whether a transaction missed even the test's items, so that its reads prove nothing. */
  public boolean missedFixture() {
    return committed().anyMatch(this::missedFixture);
  }

  private boolean missedFixture(Execution reader) {
    return reader
        .observing()
        .filter(read -> read.step().action() == Step.Action.READ && !read.seen().found())
        .anyMatch(read -> initial(read.step().requireItem()).isPresent() && isKept(read.step()));
  }

  private boolean isKept(Step read) {
    return after.getOrDefault(read, Observation.NOTHING).found();
  }

  Optional<TestVerdict> first() {
    return committed().flatMap(reader -> staleIn(reader).stream()).findFirst();
  }

  private Optional<TestVerdict> staleIn(Execution reader) {
    if (missedFixture(reader)) {
      return Optional.of(witness(List.of(reader)));
    }
    return committed()
        .filter(writer -> writer.end() < reader.start())
        .filter(writer -> reader.observing().anyMatch(read -> misses(reader, read, writer)))
        .findFirst()
        .map(writer -> witness(List.of(writer, reader)));
  }

  private TestVerdict witness(List<Execution> involved) {
    return TestVerdict.anomaly(MEANING, WitnessText.of(fixture, involved, after, List.of()));
  }

  private boolean misses(Execution reader, Execution.Event read, Execution writer) {
    Observation end = after.get(read.step());
    Item item = read.step().requireItem();
    if (end == null || !read.seen().found() || writes(reader, item).findAny().isPresent()) {
      return false;
    }
    if (read.step().action() == Step.Action.INCOMING) {
      return writer
          .steps()
          .filter(step -> step.action() == Step.Action.CREATE)
          .map(Step::requireItem)
          .filter(edge -> edge.isEdge() && edge.targetId() == item.id())
          .anyMatch(
              edge -> end.list().contains(edge.id()) && !read.seen().list().contains(edge.id()));
    }
    return read.step().action() == Step.Action.READ
        && read.seen().value() != end.value()
        && writes(writer, item).findAny().isPresent()
        && isOlderThan(writer, item, read.seen().value());
  }

  /** Tells whether only the fixture, or commits older than the writer, can give the value. */
  private boolean isOlderThan(Execution writer, Item item, long value) {
    List<Step> all = executions.stream().flatMap(one -> writes(one, item)).toList();
    boolean isInitial = initial(item).equals(Optional.of(value));
    // An increment may be lost under a weak model, but no number of them leads back to the start.
    if (all.stream().allMatch(step -> isPlain(step, Step.Action.ADD) && step.value() > 0)) {
      return isInitial;
    }
    if (!all.stream().allMatch(step -> isPlain(step, Step.Action.WRITE))) {
      return false;
    }
    List<Execution> sources =
        executions.stream()
            .filter(one -> writes(one, item).anyMatch(step -> step.value() == value))
            .toList();
    return (isInitial || !sources.isEmpty())
        && sources.stream().allMatch(source -> source.committed() && source.end() < writer.start());
  }

  private static boolean isPlain(Step step, Step.Action action) {
    return step.action() == action && step.inputs().isEmpty();
  }

  private Optional<Long> initial(Item item) {
    return fixture.stream().filter(step -> item.equals(step.item())).map(Step::value).findFirst();
  }

  private Stream<Execution> committed() {
    return executions.stream().filter(Execution::committed);
  }

  private static Stream<Step> writes(Execution execution, Item item) {
    return execution.steps().filter(step -> step.writes() && item.equals(step.item()));
  }
}
