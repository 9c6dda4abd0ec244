package io.snbkit.dataset.edgecases;

import io.snbkit.sdk.operation.AddPerson;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** A person of the edge-case graph, with a plain value for whatever the case does not set. */
final class Person {
  final long id;
  final long created;
  final long wall;
  private final List<AddPerson.Affiliation> studies = new ArrayList<>();
  private final List<AddPerson.Affiliation> jobs = new ArrayList<>();
  private String firstName;
  private String lastName;
  private String gender;
  private String address;
  private String browser;
  private long city = BackgroundGraph.PUNE;
  private LocalDate birthday;
  private List<String> languages = List.of("en");
  private List<String> emails;
  private List<Long> interests = List.of();

  Person(long id, long created, long wall) {
    this.id = id;
    this.created = created;
    this.wall = wall;
    firstName = "First" + id;
    lastName = "Last" + id;
    gender = id % 2 == 0 ? "female" : "male";
    address = "192.0.2." + id % 256;
    browser = id % 3 == 0 ? "Firefox" : "Internet Explorer";
    // IC10 finds this birthday when it is asked for June.
    birthday = LocalDate.of(1980 + (int) (id % 11), 6, 23 + (int) (id % 7));
    emails = List.of("p" + id + "@example.org");
  }

  Person named(String first, String last) {
    firstName = first;
    lastName = last;
    return this;
  }

  Person gender(String text) {
    gender = text;
    return this;
  }

  Person connectsWith(String ipAddress, String browserName) {
    address = ipAddress;
    browser = browserName;
    return this;
  }

  Person livesIn(long cityId) {
    city = cityId;
    return this;
  }

  Person born(LocalDate day) {
    birthday = day;
    return this;
  }

  Person speaks(String... codes) {
    languages = List.of(codes);
    return this;
  }

  Person emails(String... addresses) {
    emails = List.of(addresses);
    return this;
  }

  Person interestedIn(long... tags) {
    interests = LongStream.of(tags).boxed().toList();
    return this;
  }

  Person studiedAt(long university, int classYear) {
    studies.add(new AddPerson.Affiliation(university, classYear));
    return this;
  }

  Person worksAt(long company, int from) {
    jobs.add(new AddPerson.Affiliation(company, from));
    return this;
  }

  List<String> names() {
    return List.of(firstName, lastName);
  }

  AddPerson update(BackgroundGraph background, Spelling spelling) {
    return new AddPerson(
        id,
        spelling.of(firstName),
        spelling.of(lastName),
        gender,
        birthday.atStartOfDay(ZoneOffset.UTC).toInstant(),
        Instant.ofEpochMilli(created),
        address,
        browser,
        background.id(city),
        languages,
        emails,
        background.ids(interests),
        written(studies, background),
        written(jobs, background));
  }

  private static List<AddPerson.Affiliation> written(
      List<AddPerson.Affiliation> affiliations, BackgroundGraph background) {
    return affiliations.stream()
        .map(one -> new AddPerson.Affiliation(background.id(one.organizationId()), one.year()))
        .toList();
  }
}
