package io.snbkit.dataset.verification;

import static io.snbkit.dataset.verification.Outcome.agrees;
import static io.snbkit.dataset.verification.Outcome.differs;
import static io.snbkit.dataset.verification.Outcome.same;
import static io.snbkit.sdk.operation.OperationType.IC1;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.verification.Outcome.Row;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsByName.Organization;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks IC1 about persons. It shows their lists, and the names of places and organisations. */
record ProfileQuestions(Evidence evidence, UpdateReads reads, StaticTables names) {
  private static final GraphTable PLACE = GraphTable.of(Vertex.Place.class);
  private static final GraphTable ORGANISATION = GraphTable.of(Vertex.Organisation.class);
  private static final GraphTable LOCATION =
      GraphTable.of(Relation.ORGANISATION_IS_LOCATED_IN_PLACE);
  private static final GraphTable CITY = GraphTable.of(Relation.PERSON_IS_LOCATED_IN_PLACE);
  private static final GraphTable STUDY = GraphTable.of(Relation.PERSON_STUDY_AT_ORGANISATION);
  private static final GraphTable WORK = GraphTable.of(Relation.PERSON_WORK_AT_ORGANISATION);
  private static final List<GraphTable> SHOWN =
      List.of(GraphTable.EMAILS, GraphTable.LANGUAGES, STUDY, WORK, PLACE, ORGANISATION, LOCATION);

  void ask(List<AddPerson> persons, Adjacency friends, int most) {
    evidence.forEach(
        persons.stream()
            .filter(person -> friends.first(person.personId()).isPresent())
            .limit(most)
            .toList(),
        person ->
            evidence.ask(
                IC1, SHOWN, () -> profile(person, friends.first(person.personId()).orElseThrow())));
  }

  private Outcome profile(AddPerson person, long friend) {
    List<FriendsByName.Row> rows =
        reads
            .rows(new FriendsByName(friend, person.personFirstName(), UpdateReads.WIDE_LIMIT))
            .toList();
    Optional<FriendsByName.Row> found =
        rows.stream().filter(row -> row.friendId() == person.personId()).findFirst();
    if (found.isPresent()) {
      return compare(person, found.get());
    }
    return UpdateReads.isComplete(rows, FriendsByName.DEFAULT_LIMIT)
        ? differs(
            "person %s is not found from the friend %s".formatted(person.personId(), friend),
            List.of(GraphTable.of(Relation.PERSON_KNOWS_PERSON), CITY, PLACE))
        : Outcome.UNDECIDED;
  }

  private Outcome compare(AddPerson person, FriendsByName.Row row) {
    String of = " of person " + person.personId();
    List<Row> seen = new ArrayList<>(Row.allOf(person, SHOWN));
    Optional<Vertex.Place> city = names.place(person.cityId());
    if (city.isEmpty()
        || Stream.concat(person.studyAt().stream(), person.workAt().stream())
            .anyMatch(at -> names.placeOf(at.organizationId()).isEmpty())) {
      return Outcome.UNDECIDED;
    }
    seen.add(Row.of(Vertex.Place.class, person.cityId()));
    return same("the set of emails" + of, row.friendEmails(), person.emails(), GraphTable.EMAILS)
        .and(
            same(
                "the set of languages" + of,
                row.friendLanguages(),
                person.languages(),
                GraphTable.LANGUAGES))
        .and(same("the city" + of, row.friendCityName(), city.get().name(), PLACE, CITY))
        .and(
            affiliations(
                "universities" + of, row.friendUniversities(), person.studyAt(), STUDY, seen))
        .and(affiliations("companies" + of, row.friendCompanies(), person.workAt(), WORK, seen))
        .and(agrees(seen));
  }

  private Outcome affiliations(
      String what,
      List<Organization> found,
      List<AddPerson.Affiliation> wanted,
      GraphTable table,
      List<Row> seen) {
    List<Organization> expected = new ArrayList<>();
    for (AddPerson.Affiliation at : wanted) {
      long id = at.organizationId();
      Vertex.Place place = names.placeOf(id).orElseThrow();
      expected.add(
          new Organization(
              requireNonNull(names.organisations().get(id)).name(), at.year(), place.name()));
      seen.add(Row.of(Vertex.Organisation.class, id));
      seen.add(Row.of(Vertex.Place.class, place.id()));
      seen.add(Row.of(Relation.ORGANISATION_IS_LOCATED_IN_PLACE, id, place.id()));
    }
    Function<Organization, Object> name = Organization::organizationName;
    Function<Organization, Object> year = at -> at.organizationName().strip() + ", " + at.year();
    Function<Organization, Object> place =
        at -> at.organizationName().strip() + ", " + at.placeName().strip();
    return same(
            "the set of " + what,
            each(found, name),
            each(expected, name),
            table,
            ORGANISATION,
            LOCATION)
        .and(same("the set of " + what, each(found, year), each(expected, year), table))
        .and(
            same("the set of " + what, each(found, place), each(expected, place), LOCATION, PLACE));
  }

  private static List<Object> each(List<Organization> all, Function<Organization, Object> part) {
    return all.stream().map(part).toList();
  }
}
