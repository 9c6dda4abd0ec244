package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records how one transaction ran. Times are those of {@link System#nanoTime}.
 *
 * @param node the name of the node that it ran on, or empty if the run has only one
 * @param events the steps that are known to have been sent; a program that failed has none
 */
public record Execution(
    String name,
    String node,
    Program program,
    List<Event> events,
    Ending ending,
    @Nullable SnbException failure,
    long start,
    long end) {
  /** Says how a transaction ended. */
  public enum Ending {
    COMMITTED,
    /** One of the transaction's own steps rolled it back. */
    ROLLED_BACK,
    /** The backend rolled the transaction back, because of another one. */
    CONFLICT,
    /** The commit got no answer. */
    UNKNOWN,
    /** The backend failed in another way, which says nothing about isolation. */
    ERROR;

    static Ending of(SnbException failure) {
      return switch (failure.code()) {
        case CONFLICT -> CONFLICT;
        case OUTCOME_UNKNOWN -> UNKNOWN;
        default -> ERROR;
      };
    }
  }

  /** Says whether a step waited for another transaction. */
  public enum Wait {
    NONE,
    /** The step took long, and the backend cannot say why. */
    PRESUMED,
    CONFIRMED
  }

  /** Records one step. In a one-shot program, the times are only the earliest possible ones. */
  public record Event(Step step, Observation seen, long sent, long done, Wait waited) {}

  /** Names the transaction and, in a cluster, its node. */
  public String actor() {
    return NodeNames.on(name, node);
  }

  public boolean committed() {
    return ending == Ending.COMMITTED;
  }

  /** Tells whether one of the transaction's own steps ended it. */
  public boolean ranToItsEnd() {
    return failure == null;
  }

  public boolean readOnly() {
    return program.readOnly();
  }

  /** Returns all the steps of the transaction's program, whether or not they ran. */
  public Stream<Step> steps() {
    return program.steps().stream();
  }

  public boolean overlaps(Execution other) {
    return start < other.end && other.start < end;
  }

  /** Returns the values that the transaction's reads and counts gave, in order. */
  public List<Long> values() {
    return observing().map(event -> event.seen().value()).toList();
  }

  public Stream<Event> observing() {
    return events.stream().filter(event -> Steps.observes(event.step()));
  }

  /** Ends the test if the backend failed: an error must never pass for an abort. */
  public Execution requireNoError() {
    if (ending == Ending.ERROR) {
      throw NodeNames.at(node, requireNonNull(failure));
    }
    return this;
  }

  /** The transaction must have committed, and its steps must have no inputs. */
  Execution withoutFirstSteps(int count) {
    return showing(events.subList(count, events.size()));
  }

  /** The transaction must have committed, and its steps must have no inputs. */
  Execution stepAndLastStep(int position) {
    return showing(List.of(events.get(position), events.get(events.size() - 1)));
  }

  private Execution showing(List<Event> some) {
    Program shorter = new Program(program.isolation(), some.stream().map(Event::step).toList());
    return new Execution(name, node, shorter, some, ending, failure, start, end);
  }
}
