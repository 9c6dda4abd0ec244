package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.validation.internal.ValidationLine;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Sends each operation to two backends, and has the target's answer judged by the other's. What the
 * other side fails to answer becomes a doubt, and is never held against the target.
 */
final class SideBySide {
  static final String TARGET = "the --target backend";
  static final String AGAINST = "the --against backend";

  /** The lines that were left open for one reason. */
  private record Gap(Set<OperationType> types, String firstLine) {}

  private final Backend target;
  private final Backend against;
  private final Set<OperationType> selected;
  private final ValidationRun run;
  private final Map<String, Gap> gaps = new LinkedHashMap<>();
  private final Set<OperationType> updatesTried = EnumSet.noneOf(OperationType.class);
  private boolean anyUpdateApplied;

  SideBySide(Backend target, Backend against, Set<OperationType> selected) {
    this.target = target;
    this.against = against;
    this.selected = selected;
    run = new ValidationRun(TARGET, selected);
  }

  /** Whether they are two backends, each of which holds the graph and none of the updates. */
  boolean start(Readiness readiness, List<ValidationLine> firstUpdates) {
    if (target.equals(against)) {
      return stopAsOneBackend("");
    }
    boolean targetIsReady = start(TARGET, target, readiness, firstUpdates);
    boolean ready = start(AGAINST, against, readiness, firstUpdates) && targetIsReady;
    if (ready && firstUpdates.isEmpty() && areOneProcess()) {
      run.doubt(
          "--target and --against lead to the same backend, which agrees with itself; give two that"
              + " are loaded apart");
    }
    return ready;
  }

  /** Without an update, only what the two say of themselves can show this. */
  private boolean areOneProcess() {
    try {
      BackendInfo one = target.info();
      BackendInfo other = against.info();
      return !one.instance().isEmpty()
          && one.instance().equals(other.instance())
          && one.incarnation().equals(other.incarnation());
    } catch (SnbException e) {
      // A backend need not describe itself, and one that is lost shows at the first line.
      return false;
    }
  }

  private boolean start(
      String name, Backend backend, Readiness readiness, List<ValidationLine> firstUpdates) {
    return readiness
        .problem(backend)
        .map(problem -> run.stop(name + " " + problem))
        .orElseGet(() -> run.start(name, backend, firstUpdates));
  }

  /** Returns whether the run can go on. */
  boolean read(long line, Operation<?> read) {
    Answer expected = Answer.of(against, read);
    Answer actual = Answer.of(target, read);
    Exchange exchange = ReplyOrder.settled(new Exchange(line, read, expected, actual));
    if (!run.goesOn(line)) {
      return false;
    }
    if (expected.lost()) {
      return run.stopAsLost(AGAINST, expected, exchange);
    }
    if (expected.answered() || actual.lost()) {
      return run.judge(exchange);
    }
    ErrorCode code = requireNonNull(expected.failure()).code();
    if (code != ErrorCode.NOT_IMPLEMENTED
        && code != ErrorCode.INTERNAL
        && actual.failedWith(code)
        && SeededReads.namesUnknownId(read)) {
      Answer nothing = Answer.recorded(List.of());
      return run.judge(new Exchange(line, read, nothing, nothing));
    }
    if (code == ErrorCode.NOT_FOUND && actual.failedWith(code)) {
      return leaveOpen("neither backend finds all that the data set holds", line, read, expected);
    }
    boolean judged =
        exchange.hasRows(expected) || (code != ErrorCode.NOT_IMPLEMENTED && run.isKnown(exchange));
    return judged ? run.judge(exchange) : leaveOpen(line, read, expected);
  }

  /**
   * Returns whether the run can go on. An update that the expected side refuses is not sent to the
   * target either, so that the two keep the same graph.
   */
  boolean update(long line, Update update, Runnable whenApplied) {
    if (!run.goesOn(line)) {
      return false;
    }
    Answer expected = probed(Answer.of(against, update), against, update);
    if (expected.lost() || expected.failedWith(ErrorCode.INTERNAL)) {
      // The update may be there in part, so no later answer of that side can be trusted.
      return run.stopAsLost(AGAINST, expected, new Exchange(line, update, expected, expected));
    }
    if (expected.failedWith(ErrorCode.ALREADY_EXISTS) && !anyUpdateApplied) {
      return run.stopAsStale(AGAINST, line, update);
    }
    if (!expected.answered()) {
      return leaveOpen(line, update, expected);
    }
    anyUpdateApplied = true;
    if (updatesTried.add(update.type()) && targetHolds(update)) {
      return stopAsOneBackend(
          ": the %s on line %s showed in %s before it was sent there"
              .formatted(update.type(), line, TARGET));
    }
    Answer actual = Answer.of(target, update);
    whenApplied.run();
    return run.judge(
        new Exchange(
            line,
            update,
            expected,
            selected.contains(update.type()) ? probed(actual, target, update) : actual));
  }

  private boolean targetHolds(Update update) {
    try {
      return presence(target, update)
          .map(presence -> presence.state() == Presence.State.WHOLE)
          .orElseGet(() -> Freshness.holds(target, update));
    } catch (RuntimeException e) {
      // If the target is lost, the update itself will tell.
      return false;
    }
  }

  /** No read shows the tags of a forum or a comment, but a backend's own probe does. */
  private static Answer probed(Answer answer, Backend backend, Update update) {
    if (!answer.answered()) {
      return answer;
    }
    return presence(backend, update)
        .filter(presence -> presence.state() != Presence.State.WHOLE)
        .map(
            presence ->
                new InternalException(
                    "it acknowledged the update, but its probe finds it %s%s"
                        .formatted(
                            Names.id(presence.state()),
                            presence.detail().isEmpty() ? "" : ": " + presence.detail())))
        .map(failure -> new Answer(null, failure, backend))
        .orElse(answer);
  }

  private static Optional<Presence> presence(Backend backend, Update update) {
    try {
      return backend.updateProbe().map(probe -> probe.probe(update));
    } catch (RuntimeException e) {
      // The probe is optional.
      return Optional.empty();
    }
  }

  private boolean stopAsOneBackend(String evidence) {
    return run.stopAsVoid(
        "--target and --against are the same backend%s; give two that are loaded apart"
            .formatted(evidence));
  }

  private boolean leaveOpen(long line, Operation<?> operation, Answer expected) {
    String reason =
        expected.failedWith(ErrorCode.NOT_IMPLEMENTED)
            ? " lacks operations"
            : " failed, so there was nothing to compare with";
    return leaveOpen(AGAINST + reason, line, operation, expected);
  }

  private boolean leaveOpen(String reason, long line, Operation<?> operation, Answer expected) {
    if (selected.contains(operation.type())) {
      run.leaveOpen(operation);
      gaps.computeIfAbsent(
              reason,
              absent ->
                  new Gap(
                      EnumSet.noneOf(OperationType.class),
                      "line %s, %s: %s"
                          .formatted(line, Display.operation(operation), expected.error())))
          .types()
          .add(operation.type());
    }
    return true;
  }

  ValidationResult result() {
    gaps.forEach(
        (reason, gap) ->
            run.doubt(
                "%s: %s (first on %s); select the other types to compare them alone"
                    .formatted(
                        reason,
                        gap.types().stream()
                            .map(OperationType::name)
                            .collect(Collectors.joining(", ")),
                        gap.firstLine())));
    return run.result("the run");
  }
}
