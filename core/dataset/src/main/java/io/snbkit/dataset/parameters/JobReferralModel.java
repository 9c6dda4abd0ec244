package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.Operation;
import java.util.Arrays;
import java.util.List;

/** IC11 reads the jobs within two hops, or those in the country. Each row fits one of the first. */
final class JobReferralModel implements QueryModel {
  private static final int ANY_YEAR = 2012;

  private final People people;
  private final StaticPart world;
  private final int[] jobsInCountry;

  JobReferralModel(GraphFactors graph) {
    people = graph.people;
    world = graph.world;
    jobsInCountry = new int[world.countries.size()];
    people.jobs.stream()
        .flatMap(List::stream)
        .filter(this::canBeFound)
        .forEach(job -> jobsInCountry[country(job)]++);
  }

  private int country(People.Job job) {
    return world.placeOfOrganisation[job.company()];
  }

  private boolean canBeFound(People.Job job) {
    return world.countries.isUsable(country(job)) && job.year() < Integer.MAX_VALUE;
  }

  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {
      Arrays.stream(start.twoHops).mapToLong(other -> people.jobs.get(other).size()).sum(),
      start.twoHops.length
    };
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    List<People.Job> jobs =
        Arrays.stream(start.twoHops)
            .mapToObj(people.jobs::get)
            .flatMap(List::stream)
            .filter(this::canBeFound)
            .toList();
    if (jobs.isEmpty()) {
      return List.of();
    }
    return draws.repeat(
        () -> {
          People.Job found = draws.random().any(jobs);
          int country = country(found);
          int year = Math.max(found.year(), draws.random().any(jobs).year()) + 1;
          return new Candidate(
              new JobReferral(start.id, world.countries.of(country), year),
              country,
              jobs.stream().filter(job -> country(job) == country && job.year() < year).count(),
              jobsInCountry[country]);
        });
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new JobReferral(start.id, world.countries.orPlaceholder(0), ANY_YEAR);
  }
}
