package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.PersonProfile;

/** IS1 returns a person's profile. */
final class PersonProfileQuery {
  private PersonProfileQuery() {}

  static PersonProfile.Row run(Snapshot graph, PersonProfile read) {
    Persons persons = graph.persons();
    int person = persons.require(read.personId(), graph.stamp());
    return new PersonProfile.Row(
        persons.firstName.get(person),
        persons.lastName.get(person),
        persons.birthday.date(person),
        persons.locationIp.get(person),
        persons.browser.get(person),
        graph.graph().places.id(persons.city.get(person)),
        persons.gender.get(person),
        persons.creationDate.date(person));
  }
}
