package io.snbkit.sdk.spi;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import java.io.EOFException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the exception for a failed call. A failure after an update was sent always becomes an
 * {@link OutcomeUnknownException}, since the update may have been written.
 */
public final class Failures {
  private static final int DEEPEST_CAUSE = 20;

  /** A request that was sent, with its name and whether it may have written something. */
  public record Sent(String name, boolean mayWrite) {
    public static final Sent STATEMENT = new Sent("a statement", false);
    public static final Sent COMMIT = new Sent("the commit", true);

    public static final Sent PROBE = new Sent("a probe", false);
    public static final Sent RESET = new Sent("the reset", true);

    public static Sent of(OperationType type) {
      return new Sent(type.name(), type.kind() == OperationType.Kind.UPDATE);
    }
  }

  private Failures() {}

  /** Reports a request that never left, so that even an update is safe to repeat. */
  public static SnbException notSent(String address, Throwable cause) {
    String unreachable = "cannot reach %s (%s); check the address and that the server is running";
    String message =
        TlsFailures.explain(cause)
            .map(problem -> "cannot connect to %s: %s".formatted(address, problem))
            .orElse(unreachable.formatted(address, reason(cause)));
    return new UnavailableException(message, new Silence(cause));
  }

  /** Reports a request that left and got no answer. */
  public static SnbException unanswered(Sent sent, String address, Throwable cause) {
    String message = "%s did not answer %s (%s)".formatted(address, sent.name(), reason(cause));
    return inDoubt(sent, ErrorCode.UNAVAILABLE, message, new Silence(cause));
  }

  /** Reports an answer that could not be decoded. */
  public static SnbException unreadable(Sent sent, String address, SnbException cause) {
    String message =
        "the answer of %s breaks the protocol: %s".formatted(address, cause.getMessage());
    return inDoubt(sent, ErrorCode.INTERNAL, message, cause);
  }

  /**
   * Reports an answer that says nothing certain. A read fails with the code {@code forRead}. For an
   * update, that failure becomes the cause of an unknown outcome.
   */
  public static SnbException inDoubt(
      Sent sent, ErrorCode forRead, String message, @Nullable Throwable cause) {
    SnbException plain = forRead.exception(message, cause);
    return sent.mayWrite()
        ? new OutcomeUnknownException(
            message + "; the update may or may not have been written, and was not sent again",
            plain)
        : plain;
  }

  /**
   * Returns the failure that a server reports to its client. A backend that failed on an update
   * comes out as an {@link InternalException}, to tell it from a backend that was lost, although
   * both leave the outcome unknown.
   */
  public static SnbException asReported(Throwable thrown) {
    if (thrown instanceof OutcomeUnknownException
        && thrown.getCause() instanceof InternalException fault) {
      return fault;
    }
    return thrown instanceof SnbException known
        ? known
        : new InternalException(
            "the backend failed: " + Secrets.BY_POSITION.hide(thrown.toString()), thrown);
  }

  /** Tells whether a call got no answer at all, as opposed to an error for an answer. */
  public static boolean isOutage(SnbException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Silence) {
        return true;
      }
    }
    return false;
  }

  /** Returns the innermost message, which is the one that names the cause. */
  public static String reason(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof EOFException) {
      return "the connection was closed, or the port speaks TLS or another protocol";
    }
    return Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
  }

  /** Marks the cause of a failure as the transport's. */
  private static final class Silence extends Exception {
    private static final long serialVersionUID = 1L;

    Silence(Throwable cause) {
      super(cause);
    }
  }

  /** The failure itself is tested first, since walking its causes needs memory. */
  public static boolean isOutOfMemory(Throwable failure) {
    return failure instanceof OutOfMemoryError
        || Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .limit(DEEPEST_CAUSE)
            .anyMatch(OutOfMemoryError.class::isInstance);
  }
}
