package io.snbkit.acid;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Nodes that keep their updates in sets, and pass them on through inboxes. Lag is counted in
 * updates and never in time: an inbox holds back its last updates until a marker has been added,
 * and then gives up one for each probe.
 */
final class SimulatedCluster {
  final List<Member> members;
  final List<Update> received = new ArrayList<>();

  /** Tells whether the nodes say that they are a cluster, and which of them are read-only. */
  boolean recognised = true;

  int lag;
  int refusedForLag;
  int markers;
  boolean survivesKills;
  Consumer<Member> failOver = dead -> {};
  Consumer<Member> rejoin = node -> {};

  private final Set<Update> streamed = new HashSet<>();
  private final Set<VertexKey> createdByStreams = new HashSet<>();
  private int turn;

  /** The first {@code writable} nodes take updates. */
  SimulatedCluster(Dataset data, int nodes, int writable) {
    try (Stream<ScheduledUpdate> rows = data.updates()) {
      rows.forEach(row -> streamed.add(row.update()));
    }
    streamed.forEach(one -> UpdateDependencies.of(one).creates().ifPresent(createdByStreams::add));
    members = IntStream.range(0, nodes).mapToObj(i -> new Member(i + 1, i < writable)).toList();
  }

  Member node(int number) {
    return members.get(number - 1);
  }

  List<Node> nodes() {
    return members.stream().map(member -> member.as(!member.writable)).toList();
  }

  /** Returns the nodes as the hosts of a URL, which get no updates of their own. */
  List<Node> hosts() {
    return members.stream().map(member -> member.as(true)).toList();
  }

  /** Makes the first living node the only one that takes updates. */
  synchronized void promote() {
    Member successor = members.stream().filter(member -> member.up).findFirst().orElseThrow();
    members.forEach(member -> member.writable = member == successor);
  }

  /** Connects as a proxy does that takes the living, writable nodes in turn. */
  synchronized Backend proxy() {
    List<Member> open = members.stream().filter(member -> member.up && member.writable).toList();
    if (open.isEmpty()) {
      throw new UnavailableException("no node takes updates");
    }
    return open.get(turn++ % open.size()).connect();
  }

  /** Returns the user's commands, of which the first start does nothing. */
  Crashable commands(Runnable kill, Runnable restart, Supplier<Backend> target) {
    return new Crashable() {
      private boolean killed;

      @Override
      public void start() {
        if (killed) {
          restart.run();
        }
      }

      @Override
      public Backend connect() {
        return target.get();
      }

      @Override
      public void kill() {
        killed = true;
        kill.run();
      }
    };
  }

  synchronized void killAll() {
    members.forEach(Member::kill);
  }

  synchronized void startAll() {
    members.forEach(Member::start);
  }

  /** One node. */
  final class Member implements NodeControl {
    final String name;
    final Set<Update> held = new HashSet<>();
    final Deque<Update> inbox = new ArrayDeque<>();
    boolean writable;
    boolean up = true;
    boolean cutOff;
    boolean unsynced;
    int acknowledged;

    /** If this is set, an update that meets the dead node waits for it and gets no refusal. */
    CompletableFuture<Void> silence;

    private final Set<VertexKey> vertices = new HashSet<>();
    private int starts;

    Member(int number, boolean writable) {
      name = "n" + number;
      this.writable = writable;
    }

    private Node as(boolean readOnly) {
      return new Node(name, this::connect, readOnly, this);
    }

    @Override
    public Set<Fault> faults() {
      return Set.of(Fault.KILL);
    }

    @Override
    public void inject(Fault fault) {
      kill();
    }

    @Override
    public void heal(Fault fault) {
      start();
    }

    @Override
    public void failOver() {
      failOver.accept(this);
    }

    void kill() {
      synchronized (SimulatedCluster.this) {
        up = up && survivesKills;
      }
    }

    void start() {
      synchronized (SimulatedCluster.this) {
        if (!up) {
          up = true;
          starts++;
          rejoin.accept(this);
          deliver(inbox.size() - lag);
        }
      }
    }

    private void deliver(int count) {
      for (int i = 0; i < count && up && !cutOff && !inbox.isEmpty(); i++) {
        apply(inbox.remove());
      }
    }

    private void apply(Update update) {
      held.add(update);
      UpdateDependencies.of(update).creates().ifPresent(vertices::add);
    }

    Backend connect() {
      synchronized (SimulatedCluster.this) {
        return new Connection(this, starts);
      }
    }

    private void write(Update update) {
      if (!writable) {
        throw new NotImplementedException(name + " is read-only");
      }
      for (VertexKey need : UpdateDependencies.of(update).needs()) {
        if (createdByStreams.contains(need) && !vertices.contains(need)) {
          refusedForLag++;
          throw new NotFoundException(name + " lacks " + need);
        }
      }
      markers += streamed.contains(update) ? 0 : 1;
      acknowledged++;
      apply(update);
      for (Member other : members) {
        if (other != this) {
          other.inbox.add(update);
          other.deliver(other.inbox.size() - lag);
        }
      }
    }
  }

  /** A connection does not outlast the start of its node. */
  private final class Connection implements Backend, UpdateProbe {
    private final Member node;
    private final int start;

    Connection(Member node, int start) {
      this.node = node;
      this.start = start;
    }

    private boolean isAlive() {
      return node.up && node.starts == start;
    }

    private void requireAlive() {
      if (!isAlive()) {
        throw new UnavailableException(node.name + " is down");
      }
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> R execute(Operation<R> operation) {
      synchronized (SimulatedCluster.this) {
        if (!(operation instanceof Update update)) {
          requireAlive();
          throw new NotImplementedException("there are no reads");
        }
        received.add(update);
        if (isAlive()) {
          node.write(update);
          return (R) Done.INSTANCE;
        }
      }
      if (node.silence != null) {
        Futures.awaitInterruptibly(node.silence);
      }
      throw new OutcomeUnknownException(node.name + " did not answer");
    }

    @Override
    public Presence probe(Update update) {
      synchronized (SimulatedCluster.this) {
        requireAlive();
        node.deliver(Math.min(markers, 1));
        return node.held.contains(update) ? Presence.WHOLE : Presence.ABSENT;
      }
    }

    @Override
    public BackendInfo info() {
      synchronized (SimulatedCluster.this) {
        requireAlive();
        Topology topology =
            new Topology("simulated", members.size(), node.name, !node.writable, "c");
        return new BackendInfo(
            "A simulated node",
            Set.copyOf(OperationType.Kind.UPDATE.types()),
            node.name,
            "",
            node.unsynced,
            node.name + "-" + node.starts,
            recognised ? topology : Topology.SINGLE);
      }
    }
  }
}
