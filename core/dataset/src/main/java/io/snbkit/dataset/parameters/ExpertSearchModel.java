package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.Operation;
import java.util.Arrays;
import java.util.List;

/** IC12 reads the friends' comments, and the tags of the posts that those reply to. */
record ExpertSearchModel(Activity activity, StaticPart world) implements QueryModel {
  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {
      activity.repliedClasses.total(start.friends),
      Arrays.stream(start.friends).mapToLong(activity::comments).sum(),
      start.friends.length
    };
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    Names classes = world.tagClasses;
    int[] replies =
        world.withSubclasses(activity.repliedClasses.frequencies(start.friends, classes.size()));
    // Odds by count would always give the few classes at the root, which filter out nothing.
    return draws
        .names(classes, Arrays.stream(replies).map(Integer::signum).toArray())
        .map(
            chosen ->
                new Candidate(
                    new ExpertSearch(start.id, classes.of(chosen)), chosen, replies[chosen]))
        .toList();
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new ExpertSearch(start.id, world.tagClasses.orPlaceholder(0));
  }
}
