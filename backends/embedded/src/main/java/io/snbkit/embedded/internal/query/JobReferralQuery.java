package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.JobReferral;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** IC11 walks a country's jobs from the earliest on, until it has enough within two hops. */
final class JobReferralQuery {
  private record Job(int person, int company, int year) {}

  private JobReferralQuery() {}

  static List<JobReferral.Row> run(Snapshot graph, JobReferral read) {
    Persons persons = graph.persons();
    NamedVertices companies = graph.graph().organisations;
    TopRows<Job> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingInt(Job::year)
                .thenComparingLong(job -> persons.id(job.person()))
                .thenComparing(
                    Job::company, Collections.<Integer>reverseOrder(companies.name::compare)));
    TwoHops near = new TwoHops(graph, read.personId());
    for (int country : graph.graph().places.named(read.countryName())) {
      for (Edges.Cursor edge = graph.graph().derived.employees.of(country, graph.stamp());
          edge.next(); ) {
        int person = edge.target();
        int year = (int) -edge.date();
        if (year >= read.workFromYear() || (top.isFull() && year > top.last().year())) {
          break;
        }
        if (near.contains(person)) {
          for (Persons.Affiliation job : persons.jobs.get(person)) {
            if (job.year() == year && companies.parent.get(job.organisation()) == country) {
              top.offer(new Job(person, job.organisation(), year));
            }
          }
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
