package io.snbkit.server;

import io.snbkit.sdk.SnbException;
import java.util.function.Function;

/** Takes a call's outcome, on whichever thread ran the call. */
interface Reply<T> {
  void succeed(T result);

  void fail(SnbException failure);

  /** Registers an action that runs on an event loop if the client leaves before it is answered. */
  void onAbandoned(Runnable action);

  /** Returns a reply that encodes a result, and then passes it to this reply. */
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
