package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * IC13 and IC14 search from both ends, and IC14 then weighs each path by its persons' comments. The
 * two persons of every row are the same number of hops apart, from 1 to 3.
 */
record PathModel(People people, Activity activity, int hops, boolean weighsPaths)
    implements QueryModel {
  /** This many partners are drawn for each one that is used, to find some like the start person. */
  private static final int SURPLUS = 8;

  /** The number of shortest paths, and the comments of the persons on each, added up. */
  private record Paths(long count, long comments) {}

  private record Partner(int person, long reach) {}

  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {reach(start.person), start.friends.length};
  }

  /** Counts the friendships that a search follows in its second step from this person. */
  private long reach(int person) {
    return people.friends.total(people.friends.of(person));
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    int[] lastButOne =
        IntStream.concat(IntStream.of(start.person), Arrays.stream(start.twoHops))
            .filter(other -> start.hopsTo(other) == hops - 1)
            .toArray();
    if (lastButOne.length == 0) {
      return List.of();
    }
    int offset = draws.random().between(0, lastButOne.length - 1);
    double ownReach = (double) reach(start.person);
    return IntStream.range(0, lastButOne.length)
        .map(i -> lastButOne[(offset + i) % lastButOne.length])
        .flatMap(other -> Arrays.stream(people.friends.of(other)))
        .filter(other -> start.hopsTo(other) == hops)
        .distinct()
        .limit((long) SURPLUS * draws.wanted())
        .mapToObj(other -> new Partner(other, reach(other)))
        .sorted(Comparator.comparingDouble(p -> Math.max(p.reach / ownReach, ownReach / p.reach)))
        .limit(draws.wanted())
        .map(partner -> candidate(start, partner))
        .toList();
  }

  private Candidate candidate(Neighbourhood start, Partner partner) {
    Operation<?> read = read(start, partner.person);
    int friends = people.friends.size(partner.person);
    if (!weighsPaths) {
      return new Candidate(read, partner.person, partner.reach, friends);
    }
    Paths paths = paths(start, partner.person, hops);
    return new Candidate(read, partner.person, paths.count, paths.comments, partner.reach);
  }

  private Paths paths(Neighbourhood start, int end, int distance) {
    long count = distance == 0 ? 1 : 0;
    long comments = 0;
    for (int before : distance == 0 ? new int[0] : people.friends.of(end)) {
      if (start.hopsTo(before) == distance - 1) {
        Paths shorter = paths(start, before, distance - 1);
        count += shorter.count;
        comments += shorter.comments;
      }
    }
    return new Paths(count, comments + count * activity.comments(end));
  }

  private Operation<?> read(Neighbourhood start, int partner) {
    long id = people.id(partner);
    return weighsPaths ? new TrustedPaths(start.id, id) : new ShortestPath(start.id, id);
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return read(start, (start.person + 1) % people.size());
  }
}
