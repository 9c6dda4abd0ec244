package io.snbkit.embedded.internal.write;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sums up all that one transaction does to one item, so that no step replays earlier steps. */
final class ItemChanges {
  private final Item item;
  private final boolean creates;
  private final List<Long> appended = new ArrayList<>();
  private boolean replacesValue;
  private long amount;

  ItemChanges(Item item, boolean creates) {
    this.item = item;
    this.creates = creates;
  }

  static void requireExistence(Item item, boolean exists, boolean toCreate) {
    if (exists && toCreate) {
      throw new AlreadyExistsException(item + " already exists");
    }
    if (!exists && !toCreate) {
      throw new NotFoundException("there is no %s; create it first".formatted(item));
    }
  }

  void write(long value) {
    replacesValue = true;
    amount = value;
  }

  void add(long more) {
    amount += more;
  }

  void append(long element) {
    appended.add(element);
  }

  void requireFits(Observation stored) {
    requireExistence(item, stored.found(), creates);
  }

  Observation applyTo(Observation stored) {
    requireFits(stored);
    return Observation.of(
        replacesValue ? amount : stored.value() + amount,
        appended.isEmpty()
            ? stored.list()
            : Stream.concat(stored.list().stream(), appended.stream()).toList());
  }
}
