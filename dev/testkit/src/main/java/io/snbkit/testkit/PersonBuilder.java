package io.snbkit.testkit;

import io.snbkit.sdk.operation.AddPerson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A person of a {@link Scenario}, with defaults for what the test does not care about. */
public final class PersonBuilder {
  private final Scenario scenario;
  private final long id;
  private final List<AddPerson.Affiliation> jobs = new ArrayList<>();
  private String firstName;
  private String lastName;
  private long city = Scenario.KRAKOW;
  private String birthday = "1990-06-25";
  private List<Long> interests = List.of();

  PersonBuilder(Scenario scenario, long id) {
    this.scenario = scenario;
    this.id = id;
    firstName = "P" + id;
    lastName = "L" + id;
  }

  public PersonBuilder named(String first, String last) {
    firstName = first;
    lastName = last;
    return this;
  }

  public PersonBuilder livesIn(long cityId) {
    city = cityId;
    return this;
  }

  public PersonBuilder born(String day) {
    birthday = day;
    return this;
  }

  public PersonBuilder interestedIn(long... tags) {
    interests = Scenario.boxed(tags);
    return this;
  }

  public PersonBuilder worksAt(long company, int year) {
    jobs.add(new AddPerson.Affiliation(company, year));
    return this;
  }

  public Scenario add() {
    return scenario.add(
        new AddPerson(
            id,
            firstName,
            lastName,
            "female",
            Instant.parse(birthday + "T00:00:00Z"),
            Scenario.at(0),
            "10.0.0.1",
            "Firefox",
            city,
            List.of(),
            List.of(),
            interests,
            List.of(),
            jobs));
  }
}
