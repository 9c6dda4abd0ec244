package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the first answer to each read, whatever updates follow. */
final class StaleCache extends Wrapper {
  private final Map<Operation<?>, Object> answers = new ConcurrentHashMap<>();

  StaleCache(Backend target) {
    super(target);
  }

  @Override
  @SuppressWarnings("unchecked") // Each answer is stored under its own read.
  <R> R read(Operation<R> read) {
    return (R) answers.computeIfAbsent(read, super::read);
  }
}
