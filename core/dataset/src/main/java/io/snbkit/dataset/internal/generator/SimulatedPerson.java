package io.snbkit.dataset.internal.generator;

import io.snbkit.sdk.operation.AddPerson;
import java.util.ArrayList;
import java.util.List;

/** A simulated person, with the habits that shape what they write. */
final class SimulatedPerson {
  /** A friend or a forum's member, with the time at which the tie began. */
  record Tie(SimulatedPerson member, long since) {}

  final AddPerson profile;
  final long id;
  final long created;
  final StaticGraph.Country home;
  final List<StaticGraph.Country> destinations;
  final List<StaticGraph.Tag> interests;
  final List<Tie> friends = new ArrayList<>();

  SimulatedPerson(
      AddPerson profile,
      StaticGraph.Country home,
      List<StaticGraph.Country> destinations,
      List<StaticGraph.Tag> interests) {
    this.profile = profile;
    this.id = profile.personId();
    this.created = profile.creationDate().toEpochMilli();
    this.home = home;
    this.destinations = destinations;
    this.interests = interests;
  }

  String fullName() {
    return profile.personFirstName() + " " + profile.personLastName();
  }

  boolean knows(SimulatedPerson other) {
    return friends.stream().anyMatch(tie -> tie.member().id == other.id);
  }
}
