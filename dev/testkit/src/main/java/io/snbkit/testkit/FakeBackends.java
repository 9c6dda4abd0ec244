package io.snbkit.testkit;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.io.EOFException;
import java.util.Optional;
import java.util.function.Function;

/** Backends that answer as a test tells them to, rightly or wrongly. */
public final class FakeBackends {
  private FakeBackends() {}

  public static Backend answering(Function<Operation<?>, Object> answer) {
    return new Backend() {
      @Override
      @SuppressWarnings("unchecked")
      public <R> R execute(Operation<R> operation) {
        return (R) answer.apply(operation);
      }
    };
  }

  /** Stores nothing, and gives {@link Examples#result} whatever it is asked. */
  public static Backend canned() {
    return answering(operation -> Examples.result(operation.type()));
  }

  public static Backend refusing(ErrorCode code) {
    return answering(
        operation -> {
          throw code.exception("refused on purpose", null);
        });
  }

  /** Fails as a connector does whose server dies. */
  public static Backend silent() {
    return answering(
        operation -> {
          throw Failures.unanswered(
              Failures.Sent.of(operation.type()), "the server", new EOFException());
        });
  }

  /** Passes one type of operation to {@code faulty}, and the rest to {@code sound}. */
  public static Backend withFault(Backend sound, OperationType type, Backend faulty) {
    return answering(operation -> (operation.type() == type ? faulty : sound).execute(operation));
  }

  public static Backend probing(Backend backend, UpdateProbe probe) {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return backend;
      }

      @Override
      public Optional<UpdateProbe> updateProbe() {
        return Optional.of(probe);
      }
    };
  }
}
