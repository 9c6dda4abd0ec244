package io.snbkit.bridge.internal.hosted;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a type to whatever a {@code Db} throws. */
record DbFailures(String db, Secrets secrets) {

  /**
   * Unless the class path is at fault, the database counts as unavailable: no exception tells a
   * wrong key from a server that is still recovering, and the durability check waits for those.
   */
  SnbException atStart(Path file, Throwable thrown) {
    Throwable cause = shown(thrown);
    for (Throwable link : Causes.of(thrown)) {
      if (link instanceof ClassNotFoundException) {
        return new InvalidArgumentException(
            "%s needs the class %s, which is not on the class path; add its jar to --classpath"
                .formatted(db, secrets.hide(String.valueOf(link.getMessage()))),
            cause);
      }
      if (link instanceof UnsupportedClassVersionError) {
        return new InvalidArgumentException(
            "%s is built for a later Java than %s; run snbkit on that, by setting JAVA_HOME"
                .formatted(db, Runtime.version().feature()),
            cause);
      }
      if (link instanceof IncompatibleClassChangeError || link instanceof NoSuchMethodException) {
        return new InvalidArgumentException(
            "%s does not fit the classes around it (%s); it needs the LDBC driver 1.2.0, the libraries that it was built with, and public constructors without arguments"
                .formatted(db, summary(link)),
            cause);
      }
    }
    String message =
        "%s did not start (%s); check its keys in %s, and that the database is running"
            .formatted(db, summary(thrown), file);
    return typed(cause).orElse(new UnavailableException(message, cause));
  }

  /**
   * Like the driver, this lets a validation go on after any exception, unless nobody listens any
   * more. A lost connection is still marked as an outage, which a journal notes.
   */
  SnbException during(OperationType type, Throwable thrown) {
    Throwable cause = shown(thrown);
    Optional<SnbException> typed = typed(cause);
    if (typed.isPresent()) {
      return typed.get();
    }
    if (Causes.nobodyListens(thrown)) {
      return Failures.unanswered(Failures.Sent.of(type), "the database of " + db, cause);
    }
    Throwable marked = Causes.connectionLost(thrown) ? Failures.notSent(db, cause) : cause;
    return fault(type, "threw " + summary(thrown), marked);
  }

  /** For an update, the outcome is unknown: the handler may have written before it failed. */
  SnbException fault(OperationType type, String deed, @Nullable Throwable cause) {
    String message = "the %s handler of %s %s".formatted(type, db, deed);
    return Failures.inDoubt(Failures.Sent.of(type), ErrorCode.INTERNAL, message, cause);
  }

  /** Returns the root cause on one line, since the wrappers around it only repeat it. */
  String summary(Throwable thrown) {
    List<Throwable> chain = Causes.of(thrown);
    return secrets.hide(chain.get(chain.size() - 1).toString()).strip().replaceAll("\\s+", " ");
  }

  private Throwable shown(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    return secrets.hide(thrown);
  }

  /** A {@code Db} that is built on the SDK has already said what went wrong. */
  private static Optional<SnbException> typed(Throwable thrown) {
    return Causes.of(thrown).stream()
        .filter(SnbException.class::isInstance)
        .map(SnbException.class::cast)
        .findFirst();
  }
}
