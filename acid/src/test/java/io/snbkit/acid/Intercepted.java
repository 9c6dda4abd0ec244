package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.function.Supplier;

/** A transaction whose every call goes through a test's hands first. */
record Intercepted(Transaction real, Around around) {
  interface Around {
    Object call(String method, Supplier<Object> proceed);
  }

  /** A store that says this of itself, and whose transactions are intercepted. */
  static Backend store(FaultyStore real, TransactionInfo info, Around around) {
    return backend(
        new Transactions() {
          @Override
          public TransactionInfo transactionInfo() {
            return info;
          }

          @Override
          public void setUp() {
            real.setUp();
          }

          @Override
          public void tearDown() {
            real.tearDown();
          }

          @Override
          public Transaction begin(Isolation isolation, boolean readOnly) {
            return new Intercepted(real.begin(isolation, readOnly), around).transaction();
          }
        });
  }

  static Backend store(Around around) {
    FaultyStore sound = new FaultyStore(FaultyStore.Fault.NONE);
    return store(sound, sound.transactionInfo(), around);
  }

  static Backend backend(Transactions transactions) {
    return new Backend() {
      @Override
      public <R> R execute(Operation<R> operation) {
        throw new NotImplementedException("only transactions");
      }

      @Override
      public Optional<Transactions> transactions() {
        return Optional.of(transactions);
      }
    };
  }

  Transaction transaction() {
    return (Transaction)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Transaction.class},
            (proxy, method, arguments) ->
                around.call(
                    method.getName(),
                    () -> {
                      try {
                        return method.invoke(real, arguments);
                      } catch (InvocationTargetException e) {
                        throw (RuntimeException) e.getCause();
                      } catch (IllegalAccessException e) {
                        throw new AssertionError(e);
                      }
                    }));
  }
}
