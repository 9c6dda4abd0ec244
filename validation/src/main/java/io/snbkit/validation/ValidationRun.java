package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.validation.internal.MismatchText;
import io.snbkit.validation.internal.ValidationLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges one pass over a validation file, or over the answers of another backend, line by line. */
final class ValidationRun {
  private static final ValidationResult.Coverage NO_LINES =
      new ValidationResult.Coverage(0, 0, 0, 0);

  private final String subject;
  private final Set<OperationType> selected;
  private final long startNanos = System.nanoTime();
  private final Map<OperationType, ValidationResult.Coverage> coverage =
      new EnumMap<>(OperationType.class);
  private final Diagnosis diagnosis = new Diagnosis();
  private final List<Supplier<Mismatch>> mismatches = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private boolean sentAnUpdate;
  private boolean stopped;
  private String firstNotImplemented = "";

  /** Set once the backend lacks an update without being blamed for it. */
  private @Nullable Exchange unappliedUpdate;

  private long differingAfterUnapplied;

  /** {@code subject} is what messages call the backend that is judged. */
  ValidationRun(String subject, Set<OperationType> selected) {
    this.subject = subject;
    this.selected = selected;
    for (OperationType type : OperationType.values()) {
      coverage.put(type, NO_LINES);
    }
  }

  /** Whether the backend that messages call {@code name} is ready for the first line. */
  boolean start(String name, Backend backend, List<ValidationLine> firstUpdates) {
    try {
      for (ValidationLine line : firstUpdates) {
        if (Freshness.holds(backend, (Update) line.operation())) {
          return stopAsStale(name, line.number(), line.operation());
        }
      }
      return true;
    } catch (SnbException e) {
      return goesOn(1) && stop(name + " cannot be used: " + e.getMessage());
    }
  }

  /** Returns whether the run can go on. */
  boolean judge(Exchange exchange) {
    if (!goesOn(exchange.line())) {
      return false;
    }
    Operation<?> operation = exchange.operation();
    Answer actual = exchange.actual();
    boolean compared = selected.contains(operation.type());

    boolean firstUpdate = operation instanceof Update && !sentAnUpdate;
    sentAnUpdate |= firstUpdate;
    if (firstUpdate && actual.failedWith(ErrorCode.ALREADY_EXISTS)) {
      return stopAsStale(subject, exchange.line(), operation);
    }
    if (actual.lost()) {
      return stopAsLost(subject, actual, exchange);
    }
    diagnosis.observe(exchange);
    boolean notImplemented = actual.failedWith(ErrorCode.NOT_IMPLEMENTED);
    if (compared && notImplemented) {
      count(operation, 0, 0, 1, 0);
      if (firstNotImplemented.isEmpty()) {
        firstNotImplemented = requireNonNull(actual.failure()).getMessage();
      }
    } else if (compared) {
      exchange
          .difference()
          .ifPresentOrElse(
              difference -> differs(exchange, difference), () -> count(operation, 1, 0, 0, 0));
    }
    if (operation instanceof Update
        && !actual.answered()
        && (notImplemented || !compared)
        && unappliedUpdate == null) {
      unappliedUpdate = exchange;
    }
    return true;
  }

  /**
   * Stops the run if its thread has been interrupted. The line's answer is then not judged, since
   * the interrupt may be what made it fail.
   */
  boolean goesOn(long line) {
    return !Thread.currentThread().isInterrupted()
        || stop("the run was interrupted at line %s".formatted(line));
  }

  private void differs(Exchange exchange, Difference difference) {
    long line = exchange.line();
    Operation<?> operation = exchange.operation();
    if (unappliedUpdate == null) {
      Supplier<List<KnownDifference>> known = diagnosis.of(exchange);
      mismatches.add(() -> new Mismatch(line, operation, difference, known.get()));
      count(operation, 1, 1, 0, 0);
    } else {
      differingAfterUnapplied++;
      leaveOpen(operation);
    }
  }

  boolean stopAsStale(String name, long line, Operation<?> update) {
    return stopAsVoid(
        "%s already holds the update on line %s (%s); %s"
            .formatted(name, line, update.type(), Freshness.REMEDY));
  }

  /** Forgets the lines so far, since whatever differed may only have shown the wrong set-up. */
  boolean stopAsVoid(String reason) {
    mismatches.clear();
    coverage.replaceAll((type, earlier) -> NO_LINES);
    return stop(reason);
  }

  boolean stopAsLost(String name, Answer lost, Exchange exchange) {
    return goesOn(exchange.line())
        && stop(
            "stopped at line %s: %s failed: %s%s"
                .formatted(
                    exchange.line(),
                    name,
                    requireNonNull(lost.failure()).getMessage(),
                    PathEnds.fitsTimeout(exchange)
                        ? "; " + MismatchText.of(KnownDifference.NO_PATH_TIMEOUT)
                        : ""));
  }

  /** Whether a difference fits a known one, for a line that is judged only if it does. */
  boolean isKnown(Exchange exchange) {
    return !diagnosis.of(exchange).get().isEmpty();
  }

  /** For a line that has no expected answer. The caller gives the reason as a {@link #doubt}. */
  void leaveOpen(Operation<?> operation) {
    count(operation, 0, 0, 0, 1);
  }

  void doubt(String reason) {
    doubts.add(reason);
  }

  boolean stop(String reason) {
    doubt(reason);
    stopped = true;
    return false;
  }

  private void count(
      Operation<?> operation, int checked, int mismatched, int notImplemented, int inconclusive) {
    coverage.merge(
        operation.type(),
        new ValidationResult.Coverage(checked, mismatched, notImplemented, inconclusive),
        ValidationResult.Coverage::plus);
  }

  /** {@code source} is what messages call the origin of the lines. */
  ValidationResult result(String source) {
    boolean nothingChecked = types(lines -> lines.checked() > 0).isEmpty();
    String missing = types(lines -> lines.notImplemented() > 0);
    if (!missing.isEmpty()) {
      doubts.add(
          nothingChecked
              ? "%s implements none of the operations asked of it (%s); check its URL"
                  .formatted(subject, firstNotImplemented)
              : "%s does not implement %s; select the other types to judge them alone"
                  .formatted(subject, missing));
    }
    if (unappliedUpdate != null && differingAfterUnapplied > 0) {
      doubts.add(
          "%s answers differ, but they come after the %s on line %s, which %s did not apply; try a read-only run"
              .formatted(
                  differingAfterUnapplied,
                  unappliedUpdate.operation().type(),
                  unappliedUpdate.line(),
                  subject));
    }
    String absent = types(NO_LINES::equals);
    if (!stopped && selected.size() < coverage.size() && !absent.isEmpty()) {
      doubts.add("%s has no line of %s, which was selected".formatted(source, absent));
    }
    if (doubts.isEmpty() && nothingChecked) {
      doubts.add(
          "nothing was checked, because %s has no %s"
              .formatted(source, selected.isEmpty() ? "selected line" : "lines"));
    }
    return new ValidationResult(
        coverage,
        mismatches.stream().map(Supplier::get).toList(),
        doubts,
        Duration.ofNanos(System.nanoTime() - startNanos));
  }

  /** The names of the selected types whose lines fit. */
  private String types(Predicate<ValidationResult.Coverage> fits) {
    return coverage.entrySet().stream()
        .filter(entry -> selected.contains(entry.getKey()) && fits.test(entry.getValue()))
        .map(entry -> entry.getKey().name())
        .collect(Collectors.joining(", "));
  }
}
