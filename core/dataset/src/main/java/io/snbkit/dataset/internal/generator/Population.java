package io.snbkit.dataset.internal.generator;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Persons and friendships. Friends tend to share a country or a friend, and a few have none. */
final class Population {
  private static final List<String> BROWSERS =
      List.of("Firefox", "Chrome", "Internet Explorer", "Safari", "Opera");
  private static final List<String> MAIL_HOSTS =
      List.of("example.com", "example.net", "example.org");
  private static final int SERIAL_BITS = 41;
  private static final int LATECOMER_EVERY = 10;
  private static final int LONER_EVERY = 47;

  final List<SimulatedPerson> members = new ArrayList<>();

  private final SeededRandom random;
  private final StaticGraph world;
  private final EventWriter events;

  Population(int size, SeededRandom random, StaticGraph world, EventWriter events) {
    this.random = random;
    this.world = world;
    this.events = events;
    for (int serial = 1; serial <= size; serial++) {
      SimulatedPerson member = member(serial);
      members.add(member);
      events.add(member.profile, 0);
    }
    befriend(
        IntStream.range(0, size)
            .filter(i -> (i + 1) % LONER_EVERY != 0)
            .mapToObj(members::get)
            .toList());
  }

  private SimulatedPerson member(int serial) {
    long created =
        serial % LATECOMER_EVERY == 0
            ? random.time(EventWriter.UPDATES_START, EventWriter.END - 15 * EventWriter.DAY)
            : random.time(
                EventWriter.START,
                random.time(EventWriter.START + 100 * EventWriter.DAY, EventWriter.UPDATES_START));
    long id = EventWriter.id(created, SERIAL_BITS, serial);
    StaticGraph.Country home = random.popular(world.countries);
    boolean female = random.chance(0.5);
    String firstName = random.popular(female ? home.femaleNames() : home.maleNames());
    LocalDate born = LocalDate.of(1980, 1, 1).plusDays(random.between(0, 3652));
    int graduation = born.getYear() + random.between(19, 22);
    List<StaticGraph.Tag> interests =
        random.distinct(
            2 + random.longTailed(6),
            () -> random.chance(0.3) ? random.popular(world.topics) : random.any(world.topics));
    AddPerson profile =
        new AddPerson(
            id,
            firstName,
            random.popular(home.lastNames()),
            female ? "female" : "male",
            born.atStartOfDay(ZoneOffset.UTC).toInstant(),
            Instant.ofEpochMilli(created),
            "10." + home.id() + "." + random.between(0, 255) + "." + random.between(1, 254),
            random.popular(BROWSERS),
            random.popular(home.cities()),
            Stream.of(home.language(), random.chance(0.6) ? "en" : home.language())
                .distinct()
                .toList(),
            random.distinct(
                random.between(1, 3), () -> firstName + id + "@" + random.any(MAIL_HOSTS)),
            interests.stream().map(StaticGraph.Tag::id).toList(),
            random.chance(0.8)
                ? List.of(
                    new AddPerson.Affiliation(random.any(usually(home).universities()), graduation))
                : List.of(),
            random
                .distinct(random.between(0, 4), () -> random.any(usually(home).companies()))
                .stream()
                .map(
                    company ->
                        new AddPerson.Affiliation(company, graduation + random.between(0, 2)))
                .toList());
    List<StaticGraph.Country> abroad =
        world.countries.stream().filter(country -> country.id() != home.id()).toList();
    int first = random.between(0, abroad.size() - 1);
    return new SimulatedPerson(
        profile,
        home,
        List.of(abroad.get(first), abroad.get((first + random.between(1, 3)) % abroad.size())),
        interests);
  }

  private StaticGraph.Country usually(StaticGraph.Country home) {
    return random.chance(0.85) ? home : random.any(world.countries);
  }

  private void befriend(List<SimulatedPerson> sociable) {
    Map<Long, List<SimulatedPerson>> byCountry =
        sociable.stream().collect(Collectors.groupingBy(member -> member.home.id()));
    double meanRequests = 1.2 * StrictMath.log(sociable.size());
    for (SimulatedPerson member : sociable) {
      for (long requests = 1 + random.longTailed(meanRequests); requests > 0; requests--) {
        SimulatedPerson other;
        if (random.chance(0.45)) {
          other = random.any(requireNonNull(byCountry.get(member.home.id())));
        } else if (random.chance(0.6) && !member.friends.isEmpty()) {
          other = random.any(random.any(member.friends).member().friends).member();
        } else {
          other = random.any(sociable);
        }
        if (other.id != member.id && !member.knows(other)) {
          connect(member, other);
        }
      }
    }
  }

  private void connect(SimulatedPerson one, SimulatedPerson other) {
    long bothExist = Math.max(one.created, other.created);
    long since =
        random.time(
            bothExist + 2 * EventWriter.GAP,
            Math.min(bothExist + 200 * EventWriter.DAY, EventWriter.END));
    one.friends.add(new SimulatedPerson.Tie(other, since));
    other.friends.add(new SimulatedPerson.Tie(one, since));
    events.add(
        new AddFriendship(
            Math.min(one.id, other.id), Math.max(one.id, other.id), Instant.ofEpochMilli(since)),
        bothExist);
  }
}
