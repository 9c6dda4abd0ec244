package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Holds the items and values of one attempt. They are random, so that no canned answer fits.
 *
 * @param absent a person who does not exist yet
 * @param liked a post that x likes
 * @param unliked a post without likes
 * @param v1 what x and y hold at first; {@code v1 < v2 < v3}
 * @param a what A appends or adds; no sum of {@code a} and {@code b} is the gap between two
 *     versions
 */
record ScheduleItems(
    Item x,
    Item y,
    Item absent,
    Item liked,
    Item unliked,
    long v1,
    long v2,
    long v3,
    long a,
    long b) {
  static ScheduleItems draw(TestedBackend backend, Random random) {
    long id = backend.newIds(5);
    return new ScheduleItems(
        Item.person(id),
        Item.person(id + 1),
        Item.person(id + 2),
        Item.post(id + 3),
        Item.post(id + 4),
        random.nextInt(100, 200),
        random.nextInt(400, 500),
        random.nextInt(700, 800),
        random.nextInt(10, 40),
        random.nextInt(50, 90));
  }

  List<Step> fixture() {
    return Stream.of(x, y, liked, unliked, Item.edge(x, liked))
        .map(item -> Steps.newItem(item, v1))
        .toList();
  }
}
