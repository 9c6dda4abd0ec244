package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges one pass over a validation file, line by line. */
final class ValidationRun {
  private static final ValidationResult.Coverage NO_LINES =
      new ValidationResult.Coverage(0, 0, 0, 0);

  private final Set<OperationType> selected;
  private final long startNanos = System.nanoTime();
  private final Map<OperationType, ValidationResult.Coverage> coverage =
      new EnumMap<>(OperationType.class);
  private final List<Mismatch> mismatches = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private boolean sentAnUpdate;
  private boolean stopped;
  private String firstNotImplemented = "";

  /** Set once the backend lacks an update without being blamed for it. */
  private @Nullable ValidationLine unappliedUpdate;

  ValidationRun(Set<OperationType> selected) {
    this.selected = selected;
    for (OperationType type : OperationType.values()) {
      coverage.put(type, NO_LINES);
    }
  }

  /** Whether the backend is ready for the first line. */
  boolean start(Backend backend, List<ValidationLine> firstUpdates) {
    try {
      for (ValidationLine line : firstUpdates) {
        if (Freshness.holds(backend, (Update) line.operation())) {
          return stopAsStale(line);
        }
      }
      return true;
    } catch (SnbException e) {
      return stop(e.getMessage());
    }
  }

  /** Returns whether the run can go on. */
  boolean judge(ValidationLine line, Supplier<Object> answer) {
    Operation<?> operation = line.operation();
    boolean compared = selected.contains(operation.type());

    boolean firstUpdate = operation instanceof Update && !sentAnUpdate;
    sentAnUpdate |= firstUpdate;
    Object actual;
    try {
      actual = requireNonNull(answer.get(), "its result is null");
    } catch (RuntimeException e) {
      SnbException failure = Failures.asReported(e);
      return (firstUpdate && failure instanceof AlreadyExistsException)
          ? stopAsStale(line)
          : failed(line, compared, failure);
    }
    if (compared) {
      Comparison.of(operation.type(), line.expected(), actual)
          .ifPresentOrElse(difference -> differs(line, difference), () -> count(line, 1, 0, 0, 0));
    }
    return true;
  }

  private boolean failed(ValidationLine line, boolean compared, SnbException failure) {
    if (EnumSet.of(ErrorCode.UNAVAILABLE, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.UNAUTHENTICATED)
        .contains(failure.code())) {
      return stop("stopped at line %s: %s".formatted(line.number(), failure.getMessage()));
    }
    boolean notImplemented = failure instanceof NotImplementedException;
    if (compared && notImplemented) {
      count(line, 0, 0, 1, 0);
      firstNotImplemented =
          firstNotImplemented.isEmpty() ? failure.getMessage() : firstNotImplemented;
    } else if (compared) {
      differs(line, difference(line, failure));
    }
    if (line.operation() instanceof Update
        && (notImplemented || !compared)
        && unappliedUpdate == null) {
      unappliedUpdate = line;
    }
    return true;
  }

  private static Difference difference(ValidationLine line, SnbException failure) {
    Difference error =
        new Difference(
            Difference.Kind.ERROR,
            1,
            "result",
            line.expected(),
            failure.code().id() + ": " + failure.getMessage());
    boolean noRow = failure instanceof NotFoundException && !(line.operation() instanceof Update);
    return noRow
        ? Comparison.of(line.operation().type(), line.expected(), List.of()).orElse(error)
        : error;
  }

  private void differs(ValidationLine line, Difference difference) {
    if (unappliedUpdate == null) {
      mismatches.add(new Mismatch(line.number(), line.operation(), difference));
      count(line, 1, 1, 0, 0);
    } else {
      count(line, 0, 0, 0, 1);
    }
  }

  private boolean stopAsStale(ValidationLine line) {
    // Whatever differed so far may only have shown the earlier run's updates.
    mismatches.clear();
    coverage.replaceAll((type, earlier) -> NO_LINES);
    return stop(
        "the database already holds the update on line %s (%s); %s"
            .formatted(line.number(), line.operation().type(), Freshness.REMEDY));
  }

  private boolean stop(String reason) {
    doubts.add(reason);
    stopped = true;
    return false;
  }

  private void count(
      ValidationLine line, int checked, int mismatched, int notImplemented, int inconclusive) {
    coverage.merge(
        line.operation().type(),
        new ValidationResult.Coverage(checked, mismatched, notImplemented, inconclusive),
        ValidationResult.Coverage::plus);
  }

  ValidationResult result(Path file) {
    boolean nothingChecked = types(lines -> lines.checked() > 0).isEmpty();
    String missing = types(lines -> lines.notImplemented() > 0);
    if (!missing.isEmpty()) {
      doubts.add(
          nothingChecked
              ? "the backend implements none of the operations asked of it (%s); check its URL"
                  .formatted(firstNotImplemented)
              : "the backend does not implement %s; select the other types to judge them alone"
                  .formatted(missing));
    }
    long inconclusive =
        coverage.values().stream().mapToLong(ValidationResult.Coverage::inconclusive).sum();
    if (unappliedUpdate != null && inconclusive > 0) {
      doubts.add(
          "%s answers differ, but they come after the %s on line %s, which the backend did not apply; try a read-only file"
              .formatted(
                  inconclusive, unappliedUpdate.operation().type(), unappliedUpdate.number()));
    }
    String absent = types(NO_LINES::equals);
    if (!stopped && selected.size() < coverage.size() && !absent.isEmpty()) {
      doubts.add("%s has no line of %s, which was selected".formatted(file, absent));
    }
    if (doubts.isEmpty() && nothingChecked) {
      doubts.add(
          "nothing was checked, because %s has no %s"
              .formatted(file, selected.isEmpty() ? "selected line" : "lines"));
    }
    return new ValidationResult(
        coverage, mismatches, doubts, Duration.ofNanos(System.nanoTime() - startNanos));
  }

  /** The names of the selected types whose lines fit. */
  private String types(Predicate<ValidationResult.Coverage> fits) {
    return coverage.entrySet().stream()
        .filter(entry -> selected.contains(entry.getKey()) && fits.test(entry.getValue()))
        .map(entry -> entry.getKey().name())
        .collect(Collectors.joining(", "));
  }
}
