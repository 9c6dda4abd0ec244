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
    return IntStream.range(0, shortest.isEmpty() ? 0 : draws.wanted())
        .mapToObj(i -> candidate(start, shortest.get(i % shortest.size()), draws))
        .toList();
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

  private Candidate candidate(Neighbourhood start, Journey journey, Draws draws) {
    int[] pair = {activity.country[journey.from], activity.country[journey.to]};
    Draws.Window window =
        draws.windowAround(activity.day[journey.from], activity.day[journey.to], activity.endDay);
    return new Candidate(
        new FriendsInCountries(
            start.id,
            countries.of(pair[0]),
            countries.of(pair[1]),
            Days.midnight(window.start()),
            window.days()),
        journey,
        activity.messageDays.countBetween(start.twoHops, window.start(), window.end()),
        activity.messageDaysByCountry.countBetween(pair, window.start(), window.end()));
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
