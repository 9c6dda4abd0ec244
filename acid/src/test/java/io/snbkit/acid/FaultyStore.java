package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A small serializable store, apart from one planted fault. It waits for no lock. */
final class FaultyStore implements Backend, Transactions {
  enum Fault {
    NONE,
    /** Appends go straight into the store. */
    G0,
    /** What a transaction rolled back stays readable. */
    G1A,
    /** Readers see an open transaction's first write to an item. */
    G1B,
    /** Writers see each other's open writes. */
    G1C,
    /** A second read of an item takes the newest version. */
    IMP,
    /** Edges are looked up in the newest version. */
    PMP,
    /** Only a transaction's first read sees open writes. */
    OTV,
    /** Each item is fixed when it is first read, and not when the transaction begins. */
    FR,
    /** The last writer wins. */
    LU,
    /** Reads are not validated. */
    WS,
    /** An increment is merged into the newest version at the commit, without any check. */
    MERGES_INCREMENTS,
    /** Edges show before they are committed. */
    DIRTY_EDGES,
    /** An edge that was rolled back stays at its far end. */
    GHOST_EDGES,
    /** A commit beside another open transaction says yes and keeps nothing. */
    DROPS_CONCURRENT_COMMITS,
    IGNORES_ROLLBACK,
    /** No transaction may write while another is open. */
    REFUSES_OVERLAP,
    /** No transaction may write what another open one has touched: locks without waiting. */
    NO_WAIT,
    /** Reads beside another open transaction give a fixed answer. */
    CANNED_WHEN_BUSY,
    /** Every fifth commit of a history loses its answer, and every second of those is undone. */
    LOSES_ANSWERS,
    /** Readers use a replica, which catches up after every third of them. */
    LAGS,
    /** Every seventh reader misses the last commit if that changed an item that existed. */
    SOMETIMES_STALE
  }

  private final Fault fault;
  private final Set<Open> open = new HashSet<>();
  private final Map<Item, Observation> rolledBack = new HashMap<>();
  private Map<Item, Observation> newest = new HashMap<>();
  private Map<Item, Observation> replica = Map.of();
  private int readers;
  private int appendingCommits;

  FaultyStore(Fault fault) {
    this.fault = fault;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    throw new NotImplementedException("only transactions");
  }

  @Override
  public TransactionInfo transactionInfo() {
    return new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, true);
  }

  @Override
  public synchronized void setUp() {
    newest = new HashMap<>();
  }

  @Override
  public void tearDown() {
    setUp();
  }

  synchronized int openTransactions() {
    return open.size();
  }

  synchronized boolean isEmpty() {
    return newest.isEmpty() && open.isEmpty();
  }

  @Override
  public synchronized Transaction begin(Isolation isolation, boolean readOnly) {
    Open transaction = new Open(readOnly);
    open.add(transaction);
    return new Intercepted(
            transaction,
            (method, call) -> {
              // A circle needs two writers that each read while the other is open, which is rare.
              if (fault == Fault.G1C && !readOnly && method.matches("read|commit")) {
                Futures.sleep(Duration.ofMillis(1));
              }
              synchronized (this) {
                return call.get();
              }
            })
        .transaction();
  }

  private final class Open implements Transaction {
    final Map<Item, Observation> snapshot;
    final Map<Item, Observation> reads = new HashMap<>();
    final Map<Item, Observation> writes = new HashMap<>();
    final Map<Item, Observation> firstWrites = new HashMap<>();
    final Map<Item, Long> increments = new HashMap<>();
    final Set<Item> counted = new HashSet<>();
    final boolean readOnly;
    boolean appended;

    Open(boolean readOnly) {
      this.readOnly = readOnly;
      readers += readOnly ? 1 : 0;
      if (fault == Fault.LAGS && readOnly && readers % 3 == 0) {
        replica = newest;
      }
      boolean stale = fault == Fault.LAGS || (fault == Fault.SOMETIMES_STALE && readers % 7 == 0);
      snapshot = stale && readOnly ? replica : newest;
    }

    Stream<Open> others() {
      return open.stream().filter(other -> other != this);
    }

    Optional<Observation> dirty(Item item) {
      return others().map(other -> other.firstWrites.get(item)).filter(Objects::nonNull).findAny();
    }

    Observation clean(Item item) {
      return writes.getOrDefault(item, snapshot.getOrDefault(item, Observation.NOTHING));
    }

    @Override
    public Observation read(Item item) {
      Optional<Observation> wrong =
          switch (fault) {
            case G1A -> Optional.ofNullable(rolledBack.get(item));
            case G1B -> dirty(item).filter(seen -> readOnly);
            case G1C -> dirty(item).filter(seen -> !readOnly);
            case IMP ->
                Optional.ofNullable(newest.get(item))
                    .filter(seen -> readOnly && reads.containsKey(item));
            case OTV -> dirty(item).filter(seen -> readOnly && reads.isEmpty());
            case FR ->
                Optional.ofNullable(reads.getOrDefault(item, newest.get(item)))
                    .filter(seen -> readOnly);
            case CANNED_WHEN_BUSY -> others().findAny().map(other -> Observation.of(7, List.of()));
            default -> Optional.empty();
          };
      Observation seen = wrong.orElse(clean(item));
      reads.put(item, seen);
      return seen;
    }

    void put(Item item, Observation contents) {
      if (others()
          .anyMatch(
              other ->
                  fault == Fault.REFUSES_OVERLAP
                      || (fault == Fault.NO_WAIT
                          && (other.reads.containsKey(item) || other.writes.containsKey(item))))) {
        throw new ConflictException("busy");
      }
      writes.put(item, contents);
      firstWrites.putIfAbsent(item, contents);
    }

    @Override
    public void create(Item item, long value) {
      put(item, Observation.of(value, List.of()));
    }

    @Override
    public void write(Item item, long value) {
      put(item, Observation.of(value, clean(item).list()));
    }

    @Override
    public void add(Item item, long amount) {
      write(item, clean(item).value() + amount);
      increments.merge(item, amount, Long::sum);
    }

    @Override
    public void append(Item item, long element) {
      appended = true;
      Observation old = fault == Fault.G0 ? newest.get(item) : clean(item);
      Observation longer =
          Observation.of(
              old.value(), Stream.concat(old.list().stream(), Stream.of(element)).toList());
      if (fault == Fault.G0) {
        install(Map.of(item, longer));
      } else {
        put(item, longer);
      }
    }

    List<Item> edges(Collection<Item> items, Item node, Direction direction) {
      return items.stream()
          .filter(
              item ->
                  item.isEdge()
                      && (direction == Direction.INCOMING ? item.targetId() : item.id())
                          == node.id())
          .toList();
    }

    @Override
    public List<Long> neighbours(Item node, Direction direction) {
      counted.add(node);
      Map<Item, Observation> extra = new HashMap<>();
      if (fault == Fault.DIRTY_EDGES) {
        others().forEach(other -> extra.putAll(other.writes));
      } else if (fault == Fault.GHOST_EDGES && direction == Direction.INCOMING) {
        extra.putAll(rolledBack);
      }
      return Stream.of(fault == Fault.PMP ? newest : snapshot, writes, extra)
          .flatMap(items -> edges(items.keySet(), node, direction).stream())
          .map(edge -> direction == Direction.INCOMING ? edge.id() : edge.targetId())
          .distinct()
          .toList();
    }

    @Override
    public int addToEdges(Item node, long amount) {
      List<Long> sources = neighbours(node, Direction.INCOMING);
      sources.forEach(source -> add(Item.edge(Item.person(source), node), amount));
      return sources.size();
    }

    boolean changed(Set<Item> items) {
      return items.stream().anyMatch(item -> snapshot.get(item) != newest.get(item));
    }

    boolean conflicts() {
      boolean readsChanged =
          changed(reads.keySet())
              || counted.stream()
                  .anyMatch(
                      node ->
                          edges(snapshot.keySet(), node, Direction.INCOMING).size()
                              != edges(newest.keySet(), node, Direction.INCOMING).size());
      return (fault != Fault.LU && changed(writes.keySet()))
          || (fault != Fault.WS && fault != Fault.G1C && readsChanged);
    }

    @Override
    public void commit() {
      open.remove(this);
      if (writes.isEmpty() || (fault == Fault.DROPS_CONCURRENT_COMMITS && !open.isEmpty())) {
        return;
      }
      if (fault == Fault.MERGES_INCREMENTS && increments.keySet().equals(writes.keySet())) {
        increments.forEach(
            (item, amount) ->
                writes.put(item, Observation.of(newest.get(item).value() + amount, List.of())));
      } else if (conflicts()) {
        throw new ConflictException("changed meanwhile");
      }
      int number = fault == Fault.LOSES_ANSWERS && appended ? ++appendingCommits : 1;
      if (number % 10 != 0) {
        install(writes);
      }
      if (number % 5 == 0) {
        throw new OutcomeUnknownException("no answer");
      }
    }

    void install(Map<Item, Observation> changes) {
      Map<Item, Observation> before = newest;
      newest = new HashMap<>(newest);
      newest.putAll(changes);
      if (fault == Fault.SOMETIMES_STALE) {
        replica = changes.keySet().stream().anyMatch(before::containsKey) ? before : newest;
      }
    }

    @Override
    public void rollback() {
      if (open.remove(this)) {
        rolledBack.putAll(writes);
        if (fault == Fault.IGNORES_ROLLBACK) {
          install(writes);
        }
      }
    }
  }
}
