package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.Operation;
import java.util.Arrays;
import java.util.List;

/** IC1 searches three hops, or starts from everybody of the name. Names come from two hops. */
final class FriendsByNameModel implements QueryModel {
  private final People people;
  private final int[] namesakes;

  FriendsByNameModel(GraphFactors graph) {
    people = graph.people;
    namesakes = new int[people.firstNames.size()];
    Arrays.stream(people.firstName).forEach(name -> namesakes[name]++);
  }

  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {
      start.twoHops.length, start.friends.length, people.friends.total(start.twoHops)
    };
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    int[] near = new int[namesakes.length];
    Arrays.stream(start.twoHops).forEach(other -> near[people.firstName[other]]++);
    return draws
        .names(people.firstNames, near)
        .map(
            name ->
                new Candidate(
                    new FriendsByName(start.id, people.firstNames.of(name)), name, namesakes[name]))
        .toList();
  }

  /** A person with friends gets no real name, since it might occur at the third hop. */
  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new FriendsByName(
        start.id,
        start.friends.length == 0 ? people.firstNames.orPlaceholder(0) : Names.PLACEHOLDER);
  }
}
