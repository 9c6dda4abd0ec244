package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A strictly serializable database whose nodes can be killed, paused and isolated, apart from one
 * planted flaw. Its controls wait for the load, so that what a test needs does not hang on timing.
 */
final class FailingCluster {
  enum Flaw {
    NONE,
    /** A kill takes the last element off each list. */
    LOSES_APPENDS,
    LOSES_ITEMS,
    LOSES_TABLE,
    /** An isolated node goes on with a copy of the data, which it drops when it is healed. */
    SERVES_BOTH_SIDES,
    IGNORES_FAULTS,
    STAYS_DOWN,
    /** A node that is down says so with an error that is no outage. */
    WORDS_OUTAGES_ODDLY,
    /** From the first healing on, an append is a wrong statement. */
    BREAKS_APPENDS,
    /** A replica takes writes, as one does that is not set to be read-only. */
    UNGUARDED_REPLICA
  }

  private static final int COMMITS_BEFORE_A_FAULT = 150;
  private static final int APPENDS_TO_A_COPY = 30;
  private static final int LATENESS_IN_COMMITS = 8;

  /** Lists the calls of the controls, such as "kill n1". */
  final List<String> calls = new CopyOnWriteArrayList<>();

  /** This hears of each call of a control once it has had its effect, and may throw. */
  Consumer<String> afterCall = call -> {};

  private final Flaw flaw;
  private final List<Member> members;
  private final boolean hasReplicas;
  private Map<Item, Observation> data;
  private Member primary;
  private long commits;
  private long commitsAtLastFault;
  private boolean wasHealed;
  // A pause holds this commit up until some time after the healing.
  private Open late;
  private int commitsUntilLate;
  private int refusedAppends;

  /** With replicas, only one node takes writes, which at first is n1. */
  FailingCluster(int size, boolean hasReplicas, Flaw flaw) {
    this.flaw = flaw;
    this.hasReplicas = hasReplicas;
    members = IntStream.rangeClosed(1, size).mapToObj(i -> new Member("n" + i)).toList();
    primary = members.get(0);
  }

  List<Node> nodes() {
    return members.stream()
        .map(one -> new Node(one.name, () -> Intercepted.backend(one), !one.writes(), one))
        .toList();
  }

  synchronized boolean isHealed() {
    return members.stream().allMatch(one -> one.fault == null);
  }

  synchronized boolean hasItems() {
    return data != null;
  }

  synchronized long writesOn(int position) {
    return members.get(position).writes;
  }

  /** Makes each kill last until a client's append has failed on it. */
  FailingCluster withFeltKills() {
    afterCall =
        call -> {
          synchronized (this) {
            await(() -> !call.startsWith("kill") || refusedAppends > 0);
          }
        };
    return this;
  }

  /** Kills and starts all the nodes in one step. */
  Crashable whole() {
    return new Crashable() {
      @Override
      public void start() {
        change(null, "start all");
      }

      @Override
      public void kill() {
        change(Fault.KILL, "kill all");
      }

      private void change(Fault fault, String call) {
        synchronized (FailingCluster.this) {
          awaitLoad(fault != null);
          members.forEach(one -> one.fault = fault);
          calls.add(call);
        }
      }

      @Override
      public Backend connect() {
        return Intercepted.backend(primary);
      }
    };
  }

  private void awaitLoad(boolean isWanted) {
    await(() -> !isWanted || !isHealed() || commits >= commitsAtLastFault + COMMITS_BEFORE_A_FAULT);
    commitsAtLastFault = commits;
  }

  private void await(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        wait(5);
      }
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
  }

  private final class Member implements Transactions, NodeControl {
    final String name;
    Fault fault;
    Fault coming;
    Map<Item, Observation> copy;
    long writes;
    long appendsToCopy;

    Member(String name) {
      this.name = name;
    }

    boolean writes() {
      return !hasReplicas || primary == this;
    }

    @Override
    public Set<Fault> faults() {
      return EnumSet.allOf(Fault.class);
    }

    @Override
    public void inject(Fault kind) {
      synchronized (FailingCluster.this) {
        awaitLoad(true);
        if (flaw == Flaw.SERVES_BOTH_SIDES) {
          copy = new HashMap<>(data);
        } else if (flaw != Flaw.IGNORES_FAULTS) {
          // Where it can, the fault strikes in the middle of a commit.
          coming = kind;
          await(() -> coming == null || !writes() || !isHealed());
          coming = null;
          fault = kind;
        }
        if (flaw == Flaw.LOSES_APPENDS) {
          data.replaceAll((item, old) -> withoutLast(old));
        } else if (flaw == Flaw.LOSES_ITEMS || flaw == Flaw.LOSES_TABLE) {
          data = flaw == Flaw.LOSES_ITEMS ? new HashMap<>() : null;
        }
      }
      called(kind + " " + name);
    }

    private static Observation withoutLast(Observation old) {
      return Observation.of(old.value(), old.list().subList(0, Math.max(0, old.list().size() - 1)));
    }

    @Override
    public void heal(Fault kind) {
      synchronized (FailingCluster.this) {
        await(() -> copy == null || appendsToCopy >= APPENDS_TO_A_COPY);
        copy = null;
        wasHealed = true;
        fault = flaw == Flaw.STAYS_DOWN ? fault : null;
      }
      called("heal " + name);
    }

    @Override
    public void failOver() {
      synchronized (FailingCluster.this) {
        if (primary == this && flaw != Flaw.UNGUARDED_REPLICA) {
          primary = members.get((members.indexOf(this) + 1) % members.size());
        }
      }
      called("failover " + name);
    }

    private void called(String call) {
      calls.add(call);
      afterCall.accept(call);
    }

    /** Returns the node's data, once it answers. */
    Map<Item, Observation> reach() {
      await(() -> fault != Fault.PAUSE);
      if (fault != null) {
        throw flaw == Flaw.WORDS_OUTAGES_ODDLY
            ? new InternalException("region is not ready")
            : new UnavailableException("no connection");
      }
      if (data == null) {
        throw new InternalException("no such table");
      }
      return copy == null ? data : copy;
    }

    @Override
    public TransactionInfo transactionInfo() {
      return new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, false);
    }

    @Override
    public void setUp() {
      replace(new HashMap<>());
    }

    @Override
    public void tearDown() {
      replace(null);
    }

    private void replace(Map<Item, Observation> table) {
      synchronized (FailingCluster.this) {
        if (fault != null || !writes()) {
          throw new UnavailableException("no writes here");
        }
        data = table;
      }
    }

    @Override
    public Transaction begin(Isolation isolation, boolean readOnly) {
      return new Intercepted(
              new Open(this),
              (method, call) -> {
                synchronized (FailingCluster.this) {
                  return call.get();
                }
              })
          .transaction();
    }
  }

  /** Keeps its changes to itself, and commits only if all that it has read is still so. */
  private final class Open implements Transaction {
    final Member node;
    final Map<Item, Observation> reads = new HashMap<>();
    final Map<Item, Observation> created = new HashMap<>();
    final Map<Item, List<Long>> appends = new HashMap<>();

    Open(Member node) {
      this.node = node;
    }

    private Map<Item, Observation> reachToWrite() {
      Map<Item, Observation> items = node.reach();
      if (!node.writes() && flaw != Flaw.UNGUARDED_REPLICA) {
        throw new UnavailableException("a replica takes no writes");
      }
      return items;
    }

    private Observation extended(Item item, Observation old) {
      List<Long> own = appends.getOrDefault(item, List.of());
      return own.isEmpty()
          ? old
          : Observation.of(old.value(), Stream.concat(old.list().stream(), own.stream()).toList());
    }

    @Override
    public Observation read(Item item) {
      Observation now = node.reach().getOrDefault(item, Observation.NOTHING);
      return extended(item, reads.computeIfAbsent(item, unused -> now));
    }

    @Override
    public void create(Item item, long value) {
      reachToWrite();
      created.put(item, Observation.of(value, List.of()));
    }

    @Override
    public void append(Item item, long element) {
      refusedAppends += node.fault == null ? 0 : 1;
      if (!reachToWrite().containsKey(item)) {
        throw new NotFoundException("no such item");
      }
      if (flaw == Flaw.BREAKS_APPENDS && wasHealed) {
        throw new InternalException("syntax error");
      }
      appends.computeIfAbsent(item, unused -> new ArrayList<>()).add(element);
    }

    @Override
    public void commit() {
      boolean writes = !created.isEmpty() || !appends.isEmpty();
      Map<Item, Observation> items = writes ? reachToWrite() : node.reach();
      Fault struck = reads.isEmpty() && !appends.isEmpty() ? node.coming : null;
      if (struck != null) {
        node.fault = struck;
        node.coming = null;
      }
      if (struck == Fault.PAUSE) {
        late = this;
        commitsUntilLate = LATENESS_IN_COMMITS;
        await(() -> late != this);
      } else {
        install(items, writes);
      }
      if (late != null && late.node.fault == null && --commitsUntilLate == 0) {
        late.install(items, true);
        late = null;
      }
      if (struck != null) {
        throw new OutcomeUnknownException("no answer");
      }
    }

    private void install(Map<Item, Observation> items, boolean writes) {
      reads.forEach(
          (item, seen) -> {
            if (!seen.equals(items.getOrDefault(item, Observation.NOTHING))) {
              throw new ConflictException("changed meanwhile");
            }
          });
      items.putAll(created);
      appends.keySet().forEach(item -> items.computeIfPresent(item, this::extended));
      commits++;
      node.writes += writes ? 1 : 0;
      node.appendsToCopy += items == node.copy ? appends.size() : 0;
    }

    @Override
    public void rollback() {}

    @Override
    public void write(Item item, long value) {
      throw new NotImplementedException("only lists");
    }

    @Override
    public void add(Item item, long amount) {
      throw new NotImplementedException("only lists");
    }

    @Override
    public List<Long> neighbours(Item item, Direction direction) {
      throw new NotImplementedException("only lists");
    }

    @Override
    public int addToEdges(Item item, long amount) {
      throw new NotImplementedException("only lists");
    }
  }
}
