package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/**
 * Several servers of one database, called in turn. An unavailable server is suspended for a while,
 * and the call moves on to the next one. That is safe for an update too, since {@link
 * UnavailableException} promises that nothing was written.
 */
final class Cluster extends RemoteBackend {
  static final Duration SUSPENSION = Duration.ofSeconds(5);

  private final List<Node> nodes;
  private final LongSupplier nanoTime;
  private final AtomicInteger turn = new AtomicInteger();

  /** The keys of {@code servers} are their addresses, in the order of their turns. */
  Cluster(Map<String, RemoteBackend> servers, LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    nodes =
        servers.entrySet().stream()
            .map(server -> new Node(server.getKey(), server.getValue()))
            .toList();
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return call(server -> server.execute(operation));
  }

  private <R> R call(Function<RemoteBackend, R> call) {
    List<UnavailableException> failures = new ArrayList<>(0);
    for (Node node : inOrderOfTrying()) {
      try {
        R result = call.apply(node.server);
        node.markAnswered();
        return result;
      } catch (OutcomeUnknownException e) {
        if (Failures.isOutage(e)) {
          node.suspend(e);
        }
        throw e;
      } catch (UnavailableException e) {
        Cancellation.current().check();
        Futures.requireNotInterrupted();
        node.suspend(e);
        failures.add(
            Failures.isOutage(e)
                ? e
                : new UnavailableException(node.address + ": " + e.getMessage(), e));
      } catch (SnbException e) {
        node.markAnswered();
        throw e;
      }
    }
    throw allFailed(failures);
  }

  /** Puts suspended nodes last, so that a call fails only when it has failed on every node. */
  private List<Node> inOrderOfTrying() {
    List<Node> order = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      if (!node.suspended) {
        order.add(node);
      }
    }
    Collections.rotate(order, -turn.getAndIncrement());
    boolean trialTaken = false;
    for (Node node : nodes) {
      if (!order.contains(node)) {
        boolean trial = !trialTaken && node.claimTrial();
        order.add(trial ? 0 : order.size(), node);
        trialTaken |= trial;
      }
    }
    return order;
  }

  private static UnavailableException allFailed(List<UnavailableException> failures) {
    return new UnavailableException(
        "no server of the list is available:"
            + failures.stream().map(e -> "\n  " + e.getMessage()).collect(Collectors.joining()),
        failures.get(0));
  }

  /** Asks every server, so that a mistyped address is noticed at the start. */
  @Override
  public BackendInfo info() {
    List<BackendInfo> answers = new ArrayList<>();
    List<UnavailableException> failures = new ArrayList<>();
    for (Node node : nodes) {
      try {
        answers.add(node.server.info());
        node.markAnswered();
      } catch (UnavailableException e) {
        Cancellation.current().check();
        node.suspend(e);
        failures.add(e);
      }
    }
    if (answers.isEmpty()) {
      throw allFailed(failures);
    }
    Set<OperationType> onAll = EnumSet.allOf(OperationType.class);
    answers.forEach(answer -> onAll.retainAll(answer.operations()));
    BackendInfo first = answers.get(0);
    return new BackendInfo(
        "%s (%s of %s servers answer)".formatted(first.name(), answers.size(), nodes.size()),
        onAll,
        InstanceIds.ofAll(answers.stream().map(BackendInfo::instance).toList()),
        answers.stream().allMatch(one -> one.dataset().equals(first.dataset()))
            ? first.dataset()
            : "",
        answers.stream().anyMatch(BackendInfo::unsynced),
        answers.stream().map(BackendInfo::incarnation).distinct().collect(Collectors.joining()),
        topology(answers, failures.size()));
  }

  /** Several servers may stand before one node. A silent server may be a node of its own. */
  private static Topology topology(List<BackendInfo> answers, int silent) {
    List<Topology> all = answers.stream().map(BackendInfo::topology).toList();
    Topology largest = Collections.max(all, Comparator.comparingInt(Topology::nodes));
    int distinct = (int) answers.stream().map(InstanceIds::nodeOf).distinct().count();
    if (distinct == 1 && silent == 0) {
      return largest;
    }
    return new Topology(
        largest.hasSeveralNodes() ? largest.kind() : "server list",
        Math.max(largest.nodes(), largest.hasSeveralNodes() ? distinct : distinct + silent),
        "",
        all.stream().allMatch(Topology::readOnly),
        all.stream().allMatch(one -> one.cluster().equals(largest.cluster()))
            ? largest.cluster()
            : "");
  }

  @Override
  public Presence probe(Update update) {
    return call(server -> server.probe(update));
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return call(server -> server.send(call, request));
  }

  /** The transaction stays with the server that began it. */
  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    return call(server -> server.begin(isolation, readOnly));
  }

  /** Asks every server, since each may hold a copy of the graph. */
  @Override
  protected void reset() {
    SnbException first = null;
    StringBuilder outcomes = new StringBuilder("not every server was reset:");
    for (Node node : nodes) {
      outcomes.append("\n  ").append(node.address).append(": ");
      try {
        node.server.reset();
        outcomes.append("reset");
      } catch (SnbException e) {
        first = first == null ? e : first;
        outcomes.append(e.getMessage());
      }
    }
    if (first != null) {
      throw first.code().exception(outcomes.toString(), first);
    }
  }

  @Override
  public void close() {
    nodes.forEach(node -> node.server.close());
  }

  private final class Node {
    final String address;
    final RemoteBackend server;
    private final AtomicLong suspendedUntil = new AtomicLong();
    volatile boolean suspended;

    Node(String address, RemoteBackend server) {
      this.address = address;
      this.server = server;
    }

    /** Logs a warning, so that a run on fewer servers is not mistaken for a run on all of them. */
    void suspend(SnbException failure) {
      if (!suspended) {
        String message = "going on without " + address + " for now: " + failure.getMessage();
        System.getLogger(Cluster.class.getName()).log(System.Logger.Level.WARNING, message);
      }
      suspendedUntil.set(nanoTime.getAsLong() + SUSPENSION.toNanos());
      suspended = true;
    }

    void markAnswered() {
      if (suspended) {
        suspended = false;
      }
    }

    /** Lets one call try the node after a suspension, so that only one waits if it is silent. */
    boolean claimTrial() {
      long until = suspendedUntil.get();
      long now = nanoTime.getAsLong();
      return now - until >= 0 && suspendedUntil.compareAndSet(until, now + SUSPENSION.toNanos());
    }
  }
}
