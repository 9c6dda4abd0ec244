package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;

/** IC7 and IC8 read a person's own messages, and the likes or replies that those have received. */
record ReactionsModel(Activity activity, IntUnaryOperator received, LongFunction<Operation<?>> read)
    implements QueryModel {
  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {received.applyAsInt(start.person), activity.messageDays.size(start.person)};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    return List.of(new Candidate(read.apply(start.id), start.id));
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return read.apply(start.id);
  }
}
