package io.snbkit.dataset.verification;

import static io.snbkit.dataset.verification.Outcome.agrees;
import static io.snbkit.dataset.verification.Outcome.differs;
import static io.snbkit.sdk.operation.OperationType.IC3;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.verification.Outcome.Row;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendsInCountries;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Asks IC3 about persons who have written from two countries besides their own. It shows where
 * those messages were written, and in which country the person's city lies.
 */
record CountryQuestions(
    Evidence evidence, UpdateReads reads, GraphCensus census, StaticTables names) {
  private static final GraphTable PART_OF = GraphTable.of(Relation.PLACE_IS_PART_OF_PLACE);
  private static final List<GraphTable> SHOWN =
      List.of(
          GraphTable.of(Relation.POST_IS_LOCATED_IN_PLACE),
          GraphTable.of(Relation.COMMENT_IS_LOCATED_IN_PLACE),
          PART_OF,
          GraphTable.of(Vertex.Place.class));

  /** A person, with the rows that place their messages, by country. */
  private record Traveller(AddPerson person, long friend, Map<Long, List<Row>> messages) {
    List<Row> from(Vertex.Place country) {
      return messages.getOrDefault(country.id(), List.of());
    }
  }

  void ask(List<AddPerson> persons, Adjacency friends, GraphFiles files) {
    Map<Long, Traveller> travellers = new LinkedHashMap<>();
    for (AddPerson person : persons) {
      friends
          .first(person.personId())
          .ifPresent(
              friend ->
                  travellers.put(
                      person.personId(), new Traveller(person, friend, new TreeMap<>())));
    }
    gather(travellers, files, Relation.POST_HAS_CREATOR_PERSON, Relation.POST_IS_LOCATED_IN_PLACE);
    gather(
        travellers,
        files,
        Relation.COMMENT_HAS_CREATOR_PERSON,
        Relation.COMMENT_IS_LOCATED_IN_PLACE);
    evidence.forEach(
        List.copyOf(travellers.values()),
        one -> names.countryOf(one.person().cityId()).ifPresent(home -> ask(one, home)));
  }

  private static void gather(
      Map<Long, Traveller> travellers, GraphFiles files, Relation creator, Relation location) {
    Adjacency written = files.to(creator, travellers.keySet());
    Adjacency countries = files.from(location, written.allNeighbours());
    travellers.forEach(
        (id, traveller) -> {
          for (long message : written.neighbours(id)) {
            countries
                .only(message)
                .ifPresent(
                    country ->
                        traveller
                            .messages()
                            .computeIfAbsent(country, unused -> new ArrayList<>())
                            .add(Row.of(location, message, country)));
          }
        });
  }

  private void ask(Traveller traveller, Vertex.Place home) {
    List<Vertex.Place> abroad =
        traveller.messages().keySet().stream()
            .filter(id -> id != home.id())
            .flatMap(id -> names.country(id).stream())
            .limit(2)
            .toList();
    if (abroad.size() == 2
        && !evidence
            .ask(IC3, SHOWN, () -> abroad(traveller, abroad.get(0), abroad.get(1)))
            .agreed()
            .isEmpty()
        && !traveller.from(home).isEmpty()) {
      evidence.ask(IC3, SHOWN, () -> atHome(traveller, home, abroad.get(0)));
    }
  }

  /** Updates may have added messages, so only a count that is too low is a difference. */
  private Outcome abroad(Traveller traveller, Vertex.Place one, Vertex.Place other) {
    List<FriendsInCountries.Row> rows = rows(traveller, one, other);
    Optional<FriendsInCountries.Row> found = own(traveller, rows);
    if (found.isEmpty() && !UpdateReads.isComplete(rows, FriendsInCountries.DEFAULT_LIMIT)) {
      return Outcome.UNDECIDED;
    }
    int fromOne = traveller.from(one).size();
    int fromOther = traveller.from(other).size();
    return found.filter(row -> row.xCount() >= fromOne && row.yCount() >= fromOther).isPresent()
        ? agrees(
            Stream.concat(traveller.from(one).stream(), traveller.from(other).stream()).toList())
        : differs(
            "person %s lacks some of %s messages from %s and %s"
                .formatted(
                    traveller.person().personId(), fromOne + fromOther, one.name(), other.name()),
            SHOWN);
  }

  /** IC3 leaves out whoever lives in one of its two countries. */
  private Outcome atHome(Traveller traveller, Vertex.Place home, Vertex.Place other) {
    long city = traveller.person().cityId();
    List<FriendsInCountries.Row> rows = rows(traveller, home, other);
    if (own(traveller, rows).isPresent()) {
      return differs("the city %s is not in %s".formatted(city, home.name()), List.of(PART_OF));
    }
    return UpdateReads.isComplete(rows, FriendsInCountries.DEFAULT_LIMIT)
        ? agrees(List.of(Row.of(Relation.PLACE_IS_PART_OF_PLACE, city, home.id())))
        : Outcome.UNDECIDED;
  }

  private List<FriendsInCountries.Row> rows(
      Traveller traveller, Vertex.Place one, Vertex.Place other) {
    int days = census.daysPast(census.lastMessage());
    return reads
        .rows(
            new FriendsInCountries(
                traveller.friend(),
                one.name(),
                other.name(),
                census.beforeMessages(),
                days,
                UpdateReads.WIDE_LIMIT))
        .toList();
  }

  private static Optional<FriendsInCountries.Row> own(
      Traveller traveller, List<FriendsInCountries.Row> rows) {
    return rows.stream().filter(row -> row.personId() == traveller.person().personId()).findFirst();
  }
}
