package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Now and then gives two callers of one type of read each other's answers, as a connection does
 * that is shared by mistake. Each answer is well formed, and is right for the other caller.
 */
final class SwappedAnswers extends LoadAware {
  private static final int PATIENCE_MILLIS = 10;

  private record Offer(Object answer, CompletableFuture<Object> inReturn) {}

  private final Map<OperationType, Offer> offers = new ConcurrentHashMap<>();

  SwappedAnswers(Backend target, int oneIn) {
    super(target, oneIn);
  }

  @Override
  @SuppressWarnings("unchecked") // Both callers have asked for the same type.
  <R> R read(Operation<R> read) {
    R own = super.read(read);
    Offer waiting = offers.remove(read.type());
    if (waiting != null && waiting.inReturn().complete(own)) {
      return (R) waiting.answer();
    }
    if (!strikes()) {
      return own;
    }
    Offer offer = new Offer(own, new CompletableFuture<>());
    offers.put(read.type(), offer);
    return (R)
        offer.inReturn().completeOnTimeout(own, PATIENCE_MILLIS, TimeUnit.MILLISECONDS).join();
  }
}
