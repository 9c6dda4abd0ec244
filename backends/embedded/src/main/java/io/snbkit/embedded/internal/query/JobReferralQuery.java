package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.JobReferral;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** IC11 finds the persons within two hops who began a job in a country before a given year. */
final class JobReferralQuery {
  private record Job(int person, int company, int year) {}

  private JobReferralQuery() {}

  static List<JobReferral.Row> run(Snapshot graph, JobReferral read) {
    Persons persons = graph.persons();
    NamedVertices companies = graph.graph().organisations;
    int[] country = graph.graph().places.named(read.countryName());
    TopRows<Job> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingInt(Job::year)
                .thenComparingLong(job -> persons.id(job.person()))
                .thenComparing(
                    Job::company, Collections.<Integer>reverseOrder(companies.name::compare)));
    for (int person : Neighbourhood.withinTwoHops(graph, read.personId())) {
      for (Persons.Affiliation job : persons.jobs.get(person)) {
        if (job.year() < read.workFromYear()
            && IntSets.contains(country, companies.parent.get(job.organisation()))) {
          top.offer(new Job(person, job.organisation(), job.year()));
        }
      }
    }
    return top.rows(
        job ->
            new JobReferral.Row(
                persons.id(job.person()),
                persons.firstName.get(job.person()),
                persons.lastName.get(job.person()),
                companies.name.get(job.company()),
                job.year()));
  }
}
