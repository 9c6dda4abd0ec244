package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * IC3 reads a window of the messages within two hops, or of those from two countries. It has an
 * answer only if someone wrote from both while abroad, so each row is built around such a journey.
 */
record FriendsInCountriesModel(Activity activity, Names countries) implements QueryModel {
  /** This many journeys are gathered for each one that is used, to find short ones. */
  private static final int SURPLUS = 8;

  /** Two messages of one person from different foreign countries, the earlier one first. */
  private record Journey(int from, int to) {}

  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {activity.messageDays.total(start.twoHops), start.twoHops.length};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    List<Journey> journeys = new ArrayList<>();
    int[] others = start.twoHops;
    int offset = draws.random().between(0, others.length - 1);
    for (int i = 0; i < others.length && journeys.size() < SURPLUS * draws.wanted(); i++) {
      List<Journey> own = draws.random().shuffled(journeysOf(others[(offset + i) % others.length]));
      journeys.addAll(own.subList(0, Math.min(own.size(), draws.wanted())));
    }
    List<Journey> shortest =
        draws.random().shuffled(journeys).stream()
            .sorted(Comparator.comparingInt(this::daysNeeded))
            .toList();
    return shortest.isEmpty() ? List.of() : around(shortest, start, draws);
  }

  private List<Journey> journeysOf(int person) {
    List<Integer> messages =
        Arrays.stream(activity.messagesAbroad.of(person))
            .boxed()
            .sorted(Comparator.comparingInt(message -> activity.day[message]))
            .toList();
    return IntStream.range(1, messages.size())
        .mapToObj(i -> new Journey(messages.get(i - 1), messages.get(i)))
        .filter(journey -> activity.country[journey.from] != activity.country[journey.to])
        .toList();
  }

  private int daysNeeded(Journey journey) {
    return Math.max(Draws.Window.USUAL_DAYS, activity.day[journey.to] - activity.day[journey.from]);
  }

  /** Draws a window around each of the first journeys, or several if the journeys are too few. */
  private List<Candidate> around(List<Journey> journeys, Neighbourhood start, Draws draws) {
    int[] bounds = new int[2 * draws.wanted()];
    for (int i = 0; i < draws.wanted(); i++) {
      Journey journey = journeys.get(i % journeys.size());
      Draws.Window window =
          draws.windowAround(activity.day[journey.from], activity.day[journey.to], activity.endDay);
      bounds[2 * i] = window.start();
      bounds[2 * i + 1] = window.end();
    }
    long[] near = activity.messageDays.countBelow(start.twoHops, bounds);
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < draws.wanted(); i++) {
      Journey journey = journeys.get(i % journeys.size());
      int[] pair = {activity.country[journey.from], activity.country[journey.to]};
      int first = bounds[2 * i];
      int end = bounds[2 * i + 1];
      long[] there = activity.messageDaysByCountry.countBelow(pair, first, end);
      Operation<?> read =
          new FriendsInCountries(
              start.id,
              countries.of(pair[0]),
              countries.of(pair[1]),
              Days.midnight(first),
              end - first);
      candidates.add(
          new Candidate(read, journey, near[2 * i + 1] - near[2 * i], there[1] - there[0]));
    }
    return candidates;
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new FriendsInCountries(
        start.id,
        countries.orPlaceholder(0),
        countries.orPlaceholder(1),
        Days.midnight(activity.endDay - Draws.Window.USUAL_DAYS),
        Draws.Window.USUAL_DAYS);
  }
}
