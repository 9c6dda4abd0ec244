package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.Operation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * IC5 reads the memberships within two hops that began after a date, and those members' posts.
 * Every membership that an update adds is after the date too. So the date lies well before the end
 * of the graph, or the work would start from almost nothing and multiply during a run.
 */
final class NewGroupsModel implements QueryModel {
  private final IntLists joinDays;
  private final IntLists postDays;
  private final Days days;

  NewGroupsModel(GraphFactors graph) {
    joinDays = graph.people.joinDays;
    postDays = graph.activity.postDays;
    days = new Days(joinDays);
  }

  @Override
  public long[] factors(Neighbourhood start) {
    int[] others = start.twoHops;
    return new long[] {joinDays.total(others), postDays.total(others), others.length};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    int lastDay = joinDays.greatest(start.twoHops);
    long all = joinDays.total(start.twoHops);
    int[] dates = draws.days(() -> Math.min(lastDay, days.draw(draws.random(), 50, 80)));
    long[] before = joinDays.countBelow(start.twoHops, dates);
    return IntStream.range(0, dates.length)
        .mapToObj(
            i ->
                new Candidate(
                    new NewGroups(start.id, Days.midnight(dates[i])), dates[i], all - before[i]))
        .toList();
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new NewGroups(start.id, Days.midnight(days.at(50)));
  }
}
