package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * IC4 reads the friends' posts up to the end of a window. Each window holds the day on which they
 * first used some tag.
 */
record NewTopicsModel(Activity activity) implements QueryModel {
  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {
      activity.taggedPosts.total(start.friends),
      activity.postDays.total(start.friends),
      start.friends.length
    };
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    Map<Integer, Integer> firstUse = new TreeMap<>();
    for (int friend : start.friends) {
      for (int post : activity.taggedPosts.of(friend)) {
        for (int tag : activity.tags.of(post)) {
          firstUse.merge(tag, activity.day[post], Math::min);
        }
      }
    }
    List<Integer> days = List.copyOf(firstUse.values());
    return draws.repeat(
        () -> {
          int day = draws.random().any(days);
          Draws.Window window = draws.windowAround(day, day, activity.endDay);
          long[] before = activity.postDays.countBelow(start.friends, window.start(), window.end());
          return new Candidate(
              new NewTopics(start.id, Days.midnight(window.start()), window.days()),
              window.start(),
              before[1] - before[0],
              before[1]);
        });
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    int days = Draws.Window.USUAL_DAYS;
    return new NewTopics(start.id, Days.midnight(activity.endDay - days), days);
  }
}
