package io.snbkit.dataset.internal.generator;

import io.snbkit.sdk.operation.AddPerson;
import java.util.ArrayList;
import java.util.List;

/** A simulated person, with the habits that shape what they write. */
final class Member {
  /** A friend or a forum's member, and from when. */
  record Tie(Member member, long since) {}

  final AddPerson profile;
  final long id;
  final long created;
  final World.Country home;
  final List<World.Country> destinations;
  final List<World.Topic> interests;
  final List<Tie> friends = new ArrayList<>();

  Member(
      AddPerson profile,
      World.Country home,
      List<World.Country> destinations,
      List<World.Topic> interests) {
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

  boolean knows(Member other) {
    return friends.stream().anyMatch(tie -> tie.member().id == other.id);
  }
}
