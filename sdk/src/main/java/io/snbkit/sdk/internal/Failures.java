package io.snbkit.sdk.internal;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import java.io.EOFException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one rule for failures that arrive without a type: an update's outcome is then unknown. */
public final class Failures {
  /** A request that has left: its name, and whether it may have written something. */
  public record Sent(String name, boolean mayWrite) {
    public static final Sent STATEMENT = new Sent("a statement", false);
    public static final Sent COMMIT = new Sent("the commit", true);

    public static final Sent PROBE = new Sent("a probe", false);
    public static final Sent RESET = new Sent("the reset", true);

    public static Sent of(OperationType type) {
      return new Sent(type.name(), type.kind() == OperationType.Kind.UPDATE);
    }
  }

  /** What a stopping server leaves on an idle HTTP connection, as the answer to the next call. */
  public static final String CLOSED_WHILE_IDLE =
      "the server has stopped, and read no further request on this connection";

  private Failures() {}

  /** The request never left, so even an update is safe to repeat. */
  public static SnbException notSent(String address, Throwable cause) {
    return new UnavailableException(
        Trust.explain(cause)
            .map(problem -> "cannot connect to %s: %s".formatted(address, problem))
            .orElseGet(
                () ->
                    "cannot reach %s (%s); check the address and that the server is running"
                        .formatted(address, reason(cause))),
        new Silence(cause));
  }

  /** The request left and no answer came. */
  public static SnbException unanswered(Sent sent, String address, Throwable cause) {
    return inDoubt(
        sent,
        ErrorCode.UNAVAILABLE,
        "%s did not answer %s (%s)".formatted(address, sent.name(), reason(cause)),
        new Silence(cause));
  }

  /** A cause for {@link #unreadable}: the server is there, and another would send as much. */
  public static InvalidArgumentException replyTooLarge() {
    return new InvalidArgumentException(
        "it is over the limit of %s MiB; ask for fewer rows".formatted(Wire.MAX_REPLY_BYTES >> 20));
  }

  /** An answer came that could not be decoded. */
  public static SnbException unreadable(Sent sent, String address, SnbException cause) {
    return inDoubt(
        sent,
        ErrorCode.INTERNAL,
        "the answer of %s breaks the protocol: %s".formatted(address, cause.getMessage()),
        cause);
  }

  /**
   * An answer came that says nothing certain. {@code forRead} is what it means to a read, and for
   * an update it becomes the cause.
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
   * As a server reports it. A backend that failed on an update is not the same as one that was
   * lost, although both leave the outcome unknown: the first comes out as an {@link
   * InternalException}.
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

  /** Whether a connector found nobody to answer it, as opposed to being answered with an error. */
  public static boolean isOutage(SnbException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Silence) {
        return true;
      }
    }
    return false;
  }

  /** The innermost message, which is the one that names the cause. */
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
}
