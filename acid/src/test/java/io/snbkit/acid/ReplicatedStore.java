package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A serializable store of several nodes with one order of commits, apart from one planted flaw. */
final class ReplicatedStore {
  enum Flaw {
    NONE,
    /**
     * A node takes over the other nodes' commits only at every third transaction that it begins.
     */
    LAGS,
    /** The last node is always three commits behind. */
    TRAILS,
    /** A transaction that only reads sees a commit 20 ms late, even on the commit's own node. */
    DELAYS_READERS,
    /** Of any two writers that overlap, the second to commit is aborted. */
    ABORTS_OVERLAPS,
    /** The last node stops following after the first 30 commits. */
    STOPS_FOLLOWING,
    /**
     * A commit that has not returned yet is checked against another node's writes, not its reads.
     */
    CERTIFIES_ONLY_WRITES,
    /** Two transactions on the last node do not validate their reads against each other. */
    LAST_NODE_SKEWS,
    /** The last node holds another value for each item that was changed. */
    DIVERGES
  }

  private static final long COMMITS_FOLLOWED = 30;
  private static final Duration FLIGHT = Duration.ofMillis(30);
  private static final Duration DELAY = Duration.ofMillis(20);

  private record Version(long number, Open writer, Observation contents) {}

  private final Flaw flaw;
  private final List<Member> members;
  private final Map<Item, List<Version>> versions = new HashMap<>();
  private final Map<Long, Set<Item>> edgesAt = new HashMap<>();
  private final Set<Open> open = new HashSet<>();
  private long newest;
  private boolean hasTable;

  /** The replicas come last. They refuse writes and, as PostgreSQL's do, serializable. */
  ReplicatedStore(Flaw flaw, int writers, int replicas) {
    this.flaw = flaw;
    members =
        IntStream.range(0, writers + replicas).mapToObj(i -> new Member(i >= writers)).toList();
  }

  List<Node> nodes() {
    return IntStream.range(0, members.size()).mapToObj(i -> node("n" + (i + 1), i)).toList();
  }

  Node node(String name, int index) {
    Member member = members.get(index);
    return new Node(name, () -> backend(index), member.isReplica, NodeControl.NONE);
  }

  Backend backend(int index) {
    return Intercepted.backend(members.get(index));
  }

  synchronized boolean isEmpty() {
    return !hasTable && versions.isEmpty() && open.isEmpty();
  }

  private final class Member implements Transactions {
    final boolean isReplica;
    long applied;
    int begun;

    Member(boolean isReplica) {
      this.isReplica = isReplica;
    }

    boolean isLast() {
      return equals(members.get(members.size() - 1));
    }

    @Override
    public TransactionInfo transactionInfo() {
      return new TransactionInfo(List.of(Isolation.SNAPSHOT, Isolation.SERIALIZABLE), true, true);
    }

    @Override
    public void setUp() {
      synchronized (ReplicatedStore.this) {
        tearDown();
        hasTable = true;
      }
    }

    @Override
    public void tearDown() {
      refuseIf(isReplica, "a replica cannot change tables");
      synchronized (ReplicatedStore.this) {
        versions.clear();
        edgesAt.clear();
        hasTable = false;
      }
    }

    @Override
    public Transaction begin(Isolation isolation, boolean readOnly) {
      refuseIf(isReplica && !readOnly, "a replica cannot write");
      refuseIf(isReplica && isolation == Isolation.SERIALIZABLE, "a replica is not serializable");
      synchronized (ReplicatedStore.this) {
        if (flaw == Flaw.STOPS_FOLLOWING && isLast()) {
          applied = Math.min(newest, COMMITS_FOLLOWED);
        } else if (flaw == Flaw.TRAILS && isLast()) {
          applied = Math.max(0, newest - 3);
        } else if (flaw != Flaw.LAGS || ++begun % 3 == 0) {
          applied = newest;
        }
        Open transaction = new Open(this, isolation, readOnly);
        open.add(transaction);
        return new Intercepted(
                transaction,
                (method, call) -> {
                  Object result;
                  synchronized (ReplicatedStore.this) {
                    result = call.get();
                  }
                  if (method.equals("commit")) {
                    transaction.arrive();
                  }
                  return result;
                })
            .transaction();
      }
    }
  }

  private static void refuseIf(boolean refused, String why) {
    if (refused) {
      throw new InternalException(why);
    }
  }

  private final class Open implements Transaction {
    final Member member;
    final Isolation isolation;
    final boolean readOnly;
    final long begunAt = newest;
    final long applied;
    final long start = System.nanoTime();
    long end;
    final Set<Item> reads = new HashSet<>();
    final Set<Long> counted = new HashSet<>();
    final Map<Item, Observation> writes = new HashMap<>();
    volatile boolean arrived;

    Open(Member member, Isolation isolation, boolean readOnly) {
      this.readOnly = readOnly;
      this.member = member;
      this.isolation = isolation;
      applied = member.applied;
    }

    boolean sees(Version version) {
      if (flaw == Flaw.DELAYS_READERS && readOnly) {
        return start - version.writer().end > DELAY.toNanos();
      }
      return version.number() <= (version.writer().member.equals(member) ? begunAt : applied);
    }

    List<Version> versionsOf(Item item) {
      return versions.getOrDefault(item, List.of());
    }

    Observation stored(Item item) {
      List<Version> seen = versionsOf(item).stream().filter(this::sees).toList();
      Observation last =
          seen.isEmpty() ? Observation.NOTHING : seen.get(seen.size() - 1).contents();
      return flaw == Flaw.DIVERGES && member.isLast() && seen.size() > 1
          ? Observation.of(last.value() + 1, last.list())
          : last;
    }

    @Override
    public Observation read(Item item) {
      refuseIf(!hasTable || (member.isReplica && applied == 0), "there is no such table");
      reads.add(item);
      return writes.containsKey(item) ? writes.get(item) : stored(item);
    }

    @Override
    public void create(Item item, long value) {
      writes.put(item, Observation.of(value, List.of()));
    }

    Observation existing(Item item) {
      Observation old = read(item);
      refuseIf(!old.found(), "there is no " + item);
      return old;
    }

    @Override
    public void write(Item item, long value) {
      writes.put(item, Observation.of(value, existing(item).list()));
    }

    @Override
    public void add(Item item, long amount) {
      write(item, existing(item).value() + amount);
    }

    @Override
    public void append(Item item, long element) {
      Observation old = existing(item);
      List<Long> longer = Stream.concat(old.list().stream(), Stream.of(element)).toList();
      writes.put(item, Observation.of(old.value(), longer));
    }

    @Override
    public List<Long> neighbours(Item node, Direction direction) {
      counted.add(node.id());
      boolean incoming = direction == Direction.INCOMING;
      return Stream.concat(
              edges(node.id()).filter(edge -> stored(edge).found()), writes.keySet().stream())
          .filter(edge -> edge.isEdge() && (incoming ? edge.targetId() : edge.id()) == node.id())
          .map(edge -> incoming ? edge.id() : edge.targetId())
          .distinct()
          .toList();
    }

    Stream<Item> edges(long node) {
      return edgesAt.getOrDefault(node, Set.of()).stream();
    }

    @Override
    public int addToEdges(Item node, long amount) {
      List<Long> sources = neighbours(node, Direction.INCOMING);
      sources.forEach(source -> add(Item.edge(Item.person(source), node), amount));
      return sources.size();
    }

    Stream<Version> missed(Stream<Item> items) {
      return items.flatMap(item -> versionsOf(item).stream()).filter(version -> !sees(version));
    }

    boolean validatesReadsAgainst(Open writer) {
      boolean together = writer.member.equals(member);
      return switch (flaw) {
        case CERTIFIES_ONLY_WRITES -> writer.arrived || (together && members.size() > 1);
        case LAST_NODE_SKEWS -> !(together && member.isLast());
        default -> true;
      };
    }

    @Override
    public void commit() {
      open.remove(this);
      if (writes.isEmpty()) {
        return;
      }
      Stream<Item> seen = Stream.concat(reads.stream(), counted.stream().flatMap(this::edges));
      if (missed(writes.keySet().stream()).findAny().isPresent()
          || (flaw == Flaw.ABORTS_OVERLAPS && newest > begunAt)
          || (isolation == Isolation.SERIALIZABLE
              && missed(seen).map(Version::writer).anyMatch(this::validatesReadsAgainst))) {
        throw new ConflictException("changed meanwhile");
      }
      newest++;
      end = System.nanoTime();
      writes.forEach(this::install);
    }

    void install(Item item, Observation contents) {
      versions
          .computeIfAbsent(item, key -> new ArrayList<>())
          .add(new Version(newest, this, contents));
      if (item.isEdge()) {
        Stream.of(item.id(), item.targetId())
            .forEach(node -> edgesAt.computeIfAbsent(node, key -> new HashSet<>()).add(item));
      }
    }

    /** A commit is under way for long enough that one which was sent with it is sure to meet it. */
    void arrive() {
      if (flaw == Flaw.CERTIFIES_ONLY_WRITES && !writes.isEmpty()) {
        Deadline.after(FLIGHT).await(this::isUnrivalled);
      }
      arrived = true;
    }

    boolean isUnrivalled() {
      synchronized (ReplicatedStore.this) {
        return open.stream().allMatch(other -> other.readOnly);
      }
    }

    @Override
    public void rollback() {
      open.remove(this);
    }
  }
}
