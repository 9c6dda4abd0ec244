package io.snbkit.dataset.internal.generator;

import static java.util.Objects.requireNonNull;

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

  final List<Member> members = new ArrayList<>();

  private final Dice dice;
  private final World world;
  private final History history;

  Population(int size, Dice dice, World world, History history) {
    this.dice = dice;
    this.world = world;
    this.history = history;
    for (int serial = 1; serial <= size; serial++) {
      Member member = member(serial);
      members.add(member);
      history.add(member.profile, 0);
    }
    befriend(
        IntStream.range(0, size)
            .filter(i -> (i + 1) % LONER_EVERY != 0)
            .mapToObj(members::get)
            .toList());
  }

  private Member member(int serial) {
    long created =
        serial % LATECOMER_EVERY == 0
            ? dice.time(History.CUT, History.END - 15 * History.DAY)
            : dice.time(History.START, dice.time(History.START + 100 * History.DAY, History.CUT));
    long id = History.id(created, SERIAL_BITS, serial);
    World.Country home = dice.popular(world.countries);
    boolean female = dice.chance(0.5);
    String firstName = dice.popular(female ? home.femaleNames() : home.maleNames());
    LocalDate born = LocalDate.of(1980, 1, 1).plusDays(dice.between(0, 3652));
    int graduation = born.getYear() + dice.between(19, 22);
    List<World.Topic> interests =
        dice.distinct(
            2 + dice.longTailed(6),
            () -> dice.chance(0.3) ? dice.popular(world.topics) : dice.any(world.topics));
    AddPerson profile =
        new AddPerson(
            id,
            firstName,
            dice.popular(home.lastNames()),
            female ? "female" : "male",
            born.atStartOfDay(ZoneOffset.UTC).toInstant(),
            Instant.ofEpochMilli(created),
            "10." + home.id() + "." + dice.between(0, 255) + "." + dice.between(1, 254),
            dice.popular(BROWSERS),
            dice.popular(home.cities()),
            Stream.of(home.language(), dice.chance(0.6) ? "en" : home.language())
                .distinct()
                .toList(),
            dice.distinct(dice.between(1, 3), () -> firstName + id + "@" + dice.any(MAIL_HOSTS)),
            interests.stream().map(World.Topic::id).toList(),
            dice.chance(0.8)
                ? List.of(
                    new AddPerson.Affiliation(dice.any(usually(home).universities()), graduation))
                : List.of(),
            dice.distinct(dice.between(0, 4), () -> dice.any(usually(home).companies())).stream()
                .map(company -> new AddPerson.Affiliation(company, graduation + dice.between(0, 2)))
                .toList());
    List<World.Country> abroad =
        world.countries.stream().filter(country -> country.id() != home.id()).toList();
    int first = dice.between(0, abroad.size() - 1);
    return new Member(
        profile,
        home,
        List.of(abroad.get(first), abroad.get((first + dice.between(1, 3)) % abroad.size())),
        interests);
  }

  private World.Country usually(World.Country home) {
    return dice.chance(0.85) ? home : dice.any(world.countries);
  }

  private void befriend(List<Member> sociable) {
    Map<Long, List<Member>> byCountry =
        sociable.stream().collect(Collectors.groupingBy(member -> member.home.id()));
    double meanRequests = 1.2 * StrictMath.log(sociable.size());
    for (Member member : sociable) {
      for (long requests = 1 + dice.longTailed(meanRequests); requests > 0; requests--) {
        Member other;
        if (dice.chance(0.45)) {
          other = dice.any(requireNonNull(byCountry.get(member.home.id())));
        } else if (dice.chance(0.6) && !member.friends.isEmpty()) {
          other = dice.any(dice.any(member.friends).member().friends).member();
        } else {
          other = dice.any(sociable);
        }
        if (other.id != member.id && !member.knows(other)) {
          connect(member, other);
        }
      }
    }
  }

  private void connect(Member one, Member other) {
    long bothExist = Math.max(one.created, other.created);
    long since =
        dice.time(
            bothExist + 2 * History.GAP, Math.min(bothExist + 200 * History.DAY, History.END));
    one.friends.add(new Member.Tie(other, since));
    other.friends.add(new Member.Tie(one, since));
    history.add(
        new AddFriendship(
            Math.min(one.id, other.id), Math.max(one.id, other.id), Instant.ofEpochMilli(since)),
        bothExist);
  }
}
