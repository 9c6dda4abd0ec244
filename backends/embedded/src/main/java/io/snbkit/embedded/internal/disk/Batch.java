package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.embedded.internal.write.Change;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import java.util.LinkedHashMap;
import java.util.Map;

/** The effects of the commits that go to the disk together. */
final class Batch implements Change.Effects {
  final Block rows = new Block();
  final Map<Item, Observation> items = new LinkedHashMap<>();

  /** Whether the stored items are deleted before {@link #items} are written. */
  boolean clearsItems;

  @Override
  public void add(Update update) {
    UpdateElements.of(update).writeTo(rows);
  }

  @Override
  public void put(Item item, Observation contents) {
    items.put(item, contents);
  }

  @Override
  public void clearItems() {
    items.clear();
    clearsItems = true;
  }
}
