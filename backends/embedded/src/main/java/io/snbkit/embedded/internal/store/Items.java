package io.snbkit.embedded.internal.store;

import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The ACID suite's nodes and edges, each in every version since the suite began. No query sees
 * them.
 *
 * <p>Assumes that only the commit path changes them. A reader then takes no lock, and sees exactly
 * the versions at or below its stamp.
 */
public final class Items {
  private record Version(int stamp, Observation contents, @Nullable Version older) {}

  /** Names either the incoming or the outgoing edges of a node. */
  public record Side(long node, Direction direction) {
    /** Returns the two sides that an edge belongs to. */
    public static List<Side> of(Item edge) {
      return List.of(
          new Side(edge.id(), Direction.OUTGOING), new Side(edge.targetId(), Direction.INCOMING));
    }
  }

  private final Map<Item, Version> versions = new ConcurrentHashMap<>();
  private final Map<Side, Queue<Item>> edges = new ConcurrentHashMap<>();

  public Observation read(Item item, int stamp) {
    Version version = versions.get(item);
    while (version != null && version.stamp() > stamp) {
      version = version.older();
    }
    return version == null ? Observation.NOTHING : version.contents();
  }

  public List<Item> edges(Side side, int stamp) {
    Queue<Item> all = edges.get(side);
    return all == null
        ? List.of()
        : all.stream().filter(edge -> read(edge, stamp).found()).toList();
  }

  public boolean changedAfter(Item item, int stamp) {
    Version newest = versions.get(item);
    return newest != null && newest.stamp() > stamp;
  }

  public void put(Item item, Observation contents, int stamp) {
    Version older = versions.get(item);
    versions.put(item, new Version(stamp, contents, older));
    if (older == null && item.isEdge()) {
      Side.of(item)
          .forEach(
              side -> edges.computeIfAbsent(side, key -> new ConcurrentLinkedQueue<>()).add(item));
    }
  }

  public void clear() {
    versions.clear();
    edges.clear();
  }
}
