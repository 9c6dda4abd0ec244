package io.snbkit.server;

import io.snbkit.sdk.SnbException;
import java.util.function.Function;

/** Where a call's outcome goes, on whichever thread ran it. */
interface Reply<T> {
  void succeed(T result);

  void fail(SnbException failure);

  /** Has the action run, on an event loop, if the client goes away before it is answered. */
  void onAbandoned(Runnable action);

  /** The same reply, for results that have yet to be encoded. */
  default <S> Reply<S> encoding(Function<S, T> encode) {
    Reply<T> encoded = this;
    return new Reply<>() {
      @Override
      public void succeed(S result) {
        encoded.succeed(encode.apply(result));
      }

      @Override
      public void fail(SnbException failure) {
        encoded.fail(failure);
      }

      @Override
      public void onAbandoned(Runnable action) {
        encoded.onAbandoned(action);
      }
    };
  }
}
