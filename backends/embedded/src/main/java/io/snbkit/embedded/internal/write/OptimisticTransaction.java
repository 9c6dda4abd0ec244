package io.snbkit.embedded.internal.write;

import io.snbkit.embedded.internal.store.Items;
import io.snbkit.embedded.internal.store.Items.Side;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * A transaction that keeps its changes to itself and never waits. The commit applies them to the
 * newest versions, unless another commit has changed something that this transaction relies on:
 *
 * <ul>
 *   <li>at read committed, an item that it read after changing it;
 *   <li>at snapshot, any item that it changed;
 *   <li>at serializable, also any item or set of edges that it read.
 * </ul>
 *
 * <p>A transaction that changed nothing always commits, as a snapshot is a prefix of the commits.
 */
final class OptimisticTransaction implements Transaction, Change {
  private final Committer committer;
  private final Isolation isolation;
  private final Items items;
  private final int start;
  private final Map<Item, ItemChanges> changes = new LinkedHashMap<>();
  private final Map<Item, Integer> reliedOnAsOf = new HashMap<>();
  private final Set<Side> sidesReliedOn = new HashSet<>();
  private final Map<Item, Observation> written = new LinkedHashMap<>();
  private boolean ended;

  OptimisticTransaction(Committer committer, Isolation isolation) {
    this.committer = committer;
    this.isolation = isolation;
    Snapshot snapshot = committer.snapshot();
    items = snapshot.graph().items;
    start = snapshot.stamp();
  }

  private int stampOfStep() {
    if (ended) {
      throw new InvalidArgumentException("the transaction has ended; begin another");
    }
    return isolation == Isolation.READ_COMMITTED ? committer.snapshot().stamp() : start;
  }

  private Observation withChanges(Item item, int stamp) {
    Observation stored = items.read(item, stamp);
    ItemChanges own = changes.get(item);
    return own == null ? stored : own.applyTo(stored);
  }

  @Override
  public Observation read(Item item) {
    int stamp = stampOfStep();
    if (isolation == Isolation.SERIALIZABLE || changes.containsKey(item)) {
      stamp = Objects.requireNonNullElse(reliedOnAsOf.putIfAbsent(item, stamp), stamp);
    }
    return withChanges(item, stamp);
  }

  /** Refuses a missing or repeated item now, and not only at the commit. */
  private ItemChanges change(Item item, boolean creates) {
    Observation stored = items.read(item, stampOfStep());
    ItemChanges.requireExistence(item, stored.found() || changes.containsKey(item), creates);
    ItemChanges own = changes.computeIfAbsent(item, key -> new ItemChanges(item, creates));
    own.requireFits(stored);
    if (isolation != Isolation.READ_COMMITTED) {
      reliedOnAsOf.put(item, start);
    }
    return own;
  }

  @Override
  public void create(Item item, long value) {
    change(item, true).write(value);
  }

  @Override
  public void write(Item item, long value) {
    change(item, false).write(value);
  }

  @Override
  public void add(Item item, long amount) {
    change(item, false).add(amount);
  }

  @Override
  public void append(Item item, long element) {
    change(item, false).append(element);
  }

  private Set<Item> edges(Side side) {
    Set<Item> edges = new LinkedHashSet<>(items.edges(side, stampOfStep()));
    changes.keySet().stream()
        .filter(item -> item.isEdge() && Side.of(item).contains(side))
        .forEach(edges::add);
    if (isolation == Isolation.SERIALIZABLE) {
      sidesReliedOn.add(side);
    }
    return edges;
  }

  @Override
  public List<Long> neighbours(Item node, Direction direction) {
    return edges(new Side(node.id(), direction)).stream()
        .map(edge -> direction == Direction.INCOMING ? edge.id() : edge.targetId())
        .toList();
  }

  @Override
  public int addToEdges(Item node, long amount) {
    Set<Item> edges = edges(new Side(node.id(), Direction.INCOMING));
    edges.forEach(edge -> add(edge, amount));
    return edges.size();
  }

  @Override
  public void commit() {
    stampOfStep();
    ended = true;
    if (!changes.isEmpty()) {
      committer.commit(this);
    }
  }

  @Override
  public void rollback() {
    ended = true;
  }

  @Override
  public IntConsumer prepare(Snapshot latest) {
    reliedOnAsOf.forEach(
        (item, stamp) -> {
          if (items.changedAfter(item, stamp)) {
            throw new ConflictException("a concurrent transaction has changed " + item);
          }
        });
    for (Side side : sidesReliedOn) {
      if (items.edges(side, latest.stamp()).size() != items.edges(side, start).size()) {
        throw new ConflictException(
            "a concurrent transaction has added an edge to node " + side.node());
      }
    }

    changes.keySet().forEach(item -> written.put(item, withChanges(item, latest.stamp())));
    return stamp -> written.forEach((item, contents) -> items.put(item, contents, stamp));
  }

  @Override
  public void describe(Effects effects) {
    written.forEach(effects::put);
  }
}
