package io.snbkit.sdk.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/**
 * Several servers of one database, called in turn. One that is unavailable rests for a while, and
 * the call moves on to the next. That is safe for an update too, since {@link UnavailableException}
 * promises that nothing was written.
 */
final class Cluster implements Backend, Transactions, UpdateProbe {
  static final Duration REST = Duration.ofSeconds(5);

  private final List<Node> nodes;
  private final LongSupplier nanoTime;
  private final AtomicInteger turn = new AtomicInteger();

  /** The keys are the addresses, in the order of their turns. */
  Cluster(Map<String, Backend> servers, LongSupplier nanoTime) {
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

  private <R> R call(Function<Backend, R> call) {
    List<UnavailableException> failures = new ArrayList<>(0);
    for (Node node : inOrderOfTrying()) {
      try {
        R result = call.apply(node.server);
        node.hasAnswered();
        return result;
      } catch (OutcomeUnknownException e) {
        if (Failures.isOutage(e)) {
          node.rest(e);
        }
        throw e;
      } catch (UnavailableException e) {
        Cancellation.current().check();
        Futures.requireNotInterrupted();
        node.rest(e);
        failures.add(
            Failures.isOutage(e)
                ? e
                : new UnavailableException(node.address + ": " + e.getMessage(), e));
      } catch (SnbException e) {
        node.hasAnswered();
        throw e;
      }
    }
    throw allFailed(failures);
  }

  /** Resting nodes come last, so that a call fails only when every node has failed it. */
  private List<Node> inOrderOfTrying() {
    List<Node> order = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      if (!node.resting) {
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

  /** Asks every server, so that a mistyped address shows at the start. */
  @Override
  public BackendInfo info() {
    List<BackendInfo> answers = new ArrayList<>();
    List<UnavailableException> failures = new ArrayList<>();
    for (Node node : nodes) {
      try {
        answers.add(node.server.info());
        node.hasAnswered();
      } catch (UnavailableException e) {
        Cancellation.current().check();
        node.rest(e);
        failures.add(e);
      }
    }
    if (answers.isEmpty()) {
      throw allFailed(failures);
    }
    Set<OperationType> onAll = EnumSet.allOf(OperationType.class);
    answers.forEach(answer -> onAll.retainAll(answer.operations()));
    BackendInfo first = answers.get(0);
    List<String> instances =
        answers.stream().map(BackendInfo::instance).distinct().sorted().toList();
    return new BackendInfo(
        "%s (%s of %s servers answer)".formatted(first.name(), answers.size(), nodes.size()),
        onAll,
        instances.size() == 1 ? first.instance() : Instances.at("", instances),
        answers.stream().allMatch(one -> one.dataset().equals(first.dataset()))
            ? first.dataset()
            : "",
        answers.stream().anyMatch(BackendInfo::unsynced),
        answers.stream().map(BackendInfo::incarnation).distinct().collect(Collectors.joining()));
  }

  @Override
  public Presence probe(Update update) {
    return call(server -> server.updateProbe().orElseThrow().probe(update));
  }

  private <R> R transactionCall(Function<Transactions, R> call) {
    return call(server -> call.apply(server.transactions().orElseThrow()));
  }

  @Override
  public TransactionInfo transactionInfo() {
    return transactionCall(Transactions::transactionInfo);
  }

  @Override
  public void setUp() {
    onAnyServer(Transactions::setUp);
  }

  @Override
  public void tearDown() {
    onAnyServer(Transactions::tearDown);
  }

  private void onAnyServer(Consumer<Transactions> repeatable) {
    transactionCall(
        server -> {
          repeatable.accept(server);
          return Done.INSTANCE;
        });
  }

  /** The transaction stays with the server that began it. */
  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    return transactionCall(server -> server.begin(isolation, readOnly));
  }

  @Override
  public Program.Result execute(Program program) {
    return transactionCall(server -> server.execute(program));
  }

  @Override
  public void close() {
    nodes.forEach(node -> node.server.close());
  }

  private final class Node {
    final String address;
    final Backend server;
    private final AtomicLong restsUntil = new AtomicLong();
    volatile boolean resting;

    Node(String address, Backend server) {
      this.address = address;
      this.server = server;
    }

    /** Warns, since a run on fewer servers than were named must not pass for one on all. */
    void rest(SnbException failure) {
      if (!resting) {
        System.getLogger(Cluster.class.getName())
            .log(
                System.Logger.Level.WARNING,
                "going on without " + address + " for now: " + failure.getMessage());
      }
      restsUntil.set(nanoTime.getAsLong() + REST.toNanos());
      resting = true;
    }

    void hasAnswered() {
      if (resting) {
        resting = false;
      }
    }

    /** After a rest, one call tries the node, so that only one waits if it is still silent. */
    boolean claimTrial() {
      long until = restsUntil.get();
      long now = nanoTime.getAsLong();
      return now - until >= 0 && restsUntil.compareAndSet(until, now + REST.toNanos());
    }
  }
}
