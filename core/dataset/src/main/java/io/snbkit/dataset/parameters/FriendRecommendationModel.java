package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.Operation;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;

/** IC10 reads the posts of those at exactly two hops who were born around the turn of a month. */
record FriendRecommendationModel(People people, Activity activity) implements QueryModel {
  /** A birthday on this day belongs both to its own month and to the one before. */
  private static final int TURN = 21;

  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {start.twoHops.length - start.friends.length, start.friends.length};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    long[] born = new long[12];
    long[] posts = new long[12];
    for (int other : start.twoHops) {
      if (start.hopsTo(other) == 2) {
        LocalDate birthday =
            LocalDate.ofInstant(people.profiles.get(other).birthday(), ZoneOffset.UTC);
        int day = birthday.getDayOfMonth();
        for (int back = day < TURN ? 1 : 0; back <= (day > TURN ? 0 : 1); back++) {
          int month = birthday.getMonth().minus(back).getValue() - 1;
          born[month]++;
          posts[month] += activity.postDays.size(other);
        }
      }
    }
    return IntStream.range(0, 12)
        .filter(month -> born[month] > 0)
        .mapToObj(
            month ->
                new Candidate(
                    new FriendRecommendation(start.id, month + 1),
                    month,
                    posts[month],
                    born[month]))
        .toList();
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new FriendRecommendation(start.id, 1);
  }
}
