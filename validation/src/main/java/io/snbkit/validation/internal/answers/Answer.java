package io.snbkit.validation.internal.answers;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds what one side gave for an operation: a result or a failure.
 *
 * @param source the backend that can be asked more, or null for an answer from a file
 */
public record Answer(
    @Nullable Object result, @Nullable SnbException failure, @Nullable Backend source) {
  private static final Set<ErrorCode> LOST =
      Set.of(ErrorCode.UNAVAILABLE, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.UNAUTHENTICATED);

  public static Answer recorded(Object result) {
    return new Answer(result, null, null);
  }

  public static Answer of(Backend backend, Operation<?> operation) {
    try {
      return new Answer(
          requireNonNull(backend.execute(operation), "its result is null"), null, backend);
    } catch (RuntimeException e) {
      return new Answer(null, Failures.asReported(e), backend);
    }
  }

  public boolean answered() {
    return failure == null;
  }

  public boolean failedWith(ErrorCode code) {
    return failure != null && failure.code() == code;
  }

  /** Tells whether the backend is gone or refuses the caller, so that a run cannot go on. */
  public boolean lost() {
    return failure != null && LOST.contains(failure.code());
  }

  public boolean timedOut() {
    return failure != null && WatchedBackend.timedOut(failure);
  }

  public String error() {
    SnbException cause = requireNonNull(failure);
    return (timedOut() ? "timeout" : cause.code().id()) + ": " + cause.getMessage();
  }

  /** Returns the rows of the result. A failure has none. */
  public List<?> rows() {
    return result == null ? List.of() : OperationSchema.rows(result);
  }

  public <T> List<T> rows(Class<T> row) {
    return rows().stream().map(row::cast).toList();
  }

  /** Tells whether the answer shows nothing of the graph, as IC13 does with a length of -1. */
  public boolean isEmpty() {
    return rows().isEmpty()
        || (result instanceof ShortestPath.Row path && path.shortestPathLength() < 0);
  }

  /** Sends another read to the same side. A file or a failure gives nothing and is not judged. */
  public <R> Optional<R> ask(Operation<R> read) {
    try {
      return source == null ? Optional.empty() : Optional.ofNullable(source.execute(read));
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }
}
