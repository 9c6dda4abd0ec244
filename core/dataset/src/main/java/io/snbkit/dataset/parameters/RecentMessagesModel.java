package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** IC2 and IC9 read the messages that some authors wrote before a date. */
record RecentMessagesModel(
    Activity activity,
    Function<Neighbourhood, int[]> authors,
    BiFunction<Long, Instant, Operation<?>> read)
    implements QueryModel {
  @Override
  public long[] factors(Neighbourhood start) {
    int[] others = authors.apply(start);
    return new long[] {activity.messageDays.total(others), others.length};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    int[] others = authors.apply(start);
    int firstDay = activity.messageDays.least(others);
    int[] days =
        draws.days(() -> Math.max(firstDay, activity.days.draw(draws.random(), 40, 100)) + 1);
    long[] before = activity.messageDays.countBelow(others, days);
    return IntStream.range(0, days.length)
        .mapToObj(
            i -> new Candidate(read.apply(start.id, Days.midnight(days[i])), days[i], before[i]))
        .toList();
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return read.apply(start.id, Days.midnight(activity.endDay));
  }
}
