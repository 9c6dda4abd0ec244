package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;

/** Sheds load by giving complex reads no rows. A caller who is alone gets the right answer. */
final class EmptyAnswers extends LoadAware {
  EmptyAnswers(Backend target, int oneIn) {
    super(target, oneIn);
  }

  @Override
  @SuppressWarnings("unchecked") // Only a list is replaced, and by a list.
  <R> R read(Operation<R> read) {
    R answer = super.read(read);
    boolean complex = read.type().kind() == OperationType.Kind.COMPLEX_READ;
    return complex && answer instanceof List && strikes() ? (R) List.of() : answer;
  }
}
