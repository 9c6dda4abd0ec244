package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.ShortestPath;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one side gave for an operation: a result or a failure.
 *
 * @param source the backend that can be asked more, or null for an answer from a file
 */
record Answer(@Nullable Object result, @Nullable SnbException failure, @Nullable Backend source) {
  private static final Set<ErrorCode> LOST =
      Set.of(ErrorCode.UNAVAILABLE, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.UNAUTHENTICATED);

  static Answer recorded(Object result) {
    return new Answer(result, null, null);
  }

  static Answer of(Backend backend, Operation<?> operation) {
    try {
      return new Answer(
          requireNonNull(backend.execute(operation), "its result is null"), null, backend);
    } catch (RuntimeException e) {
      return new Answer(null, Failures.asReported(e), backend);
    }
  }

  boolean answered() {
    return failure == null;
  }

  boolean failedWith(ErrorCode code) {
    return failure != null && failure.code() == code;
  }

  /** Whether the backend is gone or refuses the caller, so that a run cannot go on. */
  boolean lost() {
    return failure != null && LOST.contains(failure.code());
  }

  /** The failure's kind and message. */
  String error() {
    return requireNonNull(failure).code().id() + ": " + failure.getMessage();
  }

  /** None after a failure. */
  List<?> rows() {
    return result == null ? List.of() : Signature.rows(result);
  }

  <T> List<T> rows(Class<T> row) {
    return rows().stream().map(row::cast).toList();
  }

  /** Whether it shows nothing of the graph. For IC13, that is a length of -1. */
  boolean isEmpty() {
    return rows().isEmpty()
        || (result instanceof ShortestPath.Row path && path.shortestPathLength() < 0);
  }

  /** Asks the same side again. Empty for a file and after any failure, which is never judged. */
  <R> Optional<R> ask(Operation<R> read) {
    try {
      return source == null ? Optional.empty() : Optional.ofNullable(source.execute(read));
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }
}
