package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.MINUTE;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the updates their times in the streams. A pause of more than a day shrinks to a minute
 * there, while the updates keep their dates. The LDBC driver spreads its reads evenly over the
 * streams' time, so they would otherwise all fall into the pauses.
 */
final class UpdateSchedule {
  private final List<ScheduledUpdate> rows = new ArrayList<>();
  private final Map<Long, Long> dueTimes = new HashMap<>();
  private long lastDate = Long.MAX_VALUE;
  private long leftOut;

  /** {@code dependency} is when the newest person that the update refers to was created. */
  void add(Update update, long dependency) {
    long date = update.creationDate().toEpochMilli();
    if (date - lastDate > DAY) {
      leftOut += date - lastDate - MINUTE;
    }
    lastDate = date;
    dueTimes.put(date, date - leftOut);
    rows.add(
        new ScheduledUpdate(
            at(date - leftOut), at(dueTimes.getOrDefault(dependency, dependency)), update));
  }

  List<ScheduledUpdate> rows() {
    return rows;
  }
}
