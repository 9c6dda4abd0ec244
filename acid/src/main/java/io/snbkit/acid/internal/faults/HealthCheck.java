package io.snbkit.acid.internal.faults;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds out with transactions of its own, apart from the load, whether the nodes work as one
 * database: each takes a write if its role allows, and each shows the writes of the others.
 */
final class HealthCheck {
  private static final Duration POLL = Duration.ofMillis(50);
  private static final long MOST_MARKERS = 10_000_000;
  private static final int TRIES = 3;

  /**
   * Says what is wrong with a node.
   *
   * @param detail the backend's own words, or else empty
   * @param isError whether the node answered, with an error that is no outage
   */
  record Symptom(TestedNode node, String what, String detail, boolean isError) {
    String brief() {
      return node.name() + " " + what;
    }

    String inFull() {
      return detail.isEmpty() ? brief() : "%s (%s)".formatted(brief(), detail);
    }
  }

  /**
   * Holds the result of one examination.
   *
   * @param current the nodes that show the write of the first node that took one
   */
  record Health(List<TestedNode> current, List<Symptom> symptoms) {}

  private record Answer(@Nullable Execution execution, Optional<Symptom> symptom) {}

  private final TestedBackend backend;
  private final Duration timeout;
  private final List<TestedNode> nodes;
  private final List<TestedNode> possibleWriters;
  private final int writers;
  private final long firstId;
  private long markers;

  HealthCheck(TestedBackend backend, Duration timeout) {
    this.backend = backend;
    this.timeout = timeout;
    nodes = backend.nodes();
    writers = backend.writers().size();
    firstId = backend.newIds(MOST_MARKERS);
    possibleWriters =
        nodes.stream().filter(node -> !node.readOnly() || guardsItself(node)).toList();
  }

  /**
   * A replica that refuses writes now takes one only after a promotion. One that would take them
   * anyway must never get any, since they could break its replication.
   */
  private boolean guardsItself(TestedNode replica) {
    Step create = Steps.newItem(newMarker(), 1);
    Execution trial =
        backend.executeAlone(replica, "", backend.program(List.of(create, Step.ROLLBACK)));
    return trial.ending() == Execution.Ending.ERROR;
  }

  /** Tells whether the node takes writes, or might after a failover. */
  boolean mayWrite(TestedNode node) {
    return possibleWriters.contains(node);
  }

  private Item newMarker() {
    return Item.person(firstId + markers++);
  }

  /** Returns why the node does not serve a read, or nothing if it does. */
  Optional<Symptom> silence(TestedNode node) {
    return ask(node, () -> Steps.read(Item.person(firstId))).symptom();
  }

  /**
   * Examines every node, and gives those that take a write the role of writers.
   *
   * @param patience how long a node may lag
   */
  Health examine(Duration patience) {
    Map<TestedNode, Item> written = new LinkedHashMap<>();
    List<Symptom> refusals = new ArrayList<>();
    for (TestedNode node : possibleWriters) {
      Answer answer = ask(node, () -> Steps.newItem(newMarker(), 1));
      answer.symptom().ifPresent(refusals::add);
      if (answer.symptom().isEmpty()) {
        written.put(
            node, requireNonNull(answer.execution()).program().steps().get(0).requireItem());
      }
    }
    // A replica's refusal is no news, so it comes last.
    refusals.sort(Comparator.comparing(refusal -> refusal.node().readOnly()));
    if (written.isEmpty()) {
      return new Health(List.of(), refusals);
    }
    backend.assignRoles(List.copyOf(written.keySet()));
    List<TestedNode> current = new ArrayList<>(nodes);
    List<Symptom> symptoms = new ArrayList<>(written.size() < writers ? refusals : List.of());
    Deadline deadline = Deadline.after(patience);
    for (TestedNode node : nodes) {
      boolean isFirst = true;
      for (Map.Entry<TestedNode, Item> marker : written.entrySet()) {
        Optional<Symptom> missed = awaitMarker(node, marker, deadline);
        if (missed.isPresent()) {
          symptoms.add(missed.get());
          if (isFirst) {
            current.remove(node);
          }
          break;
        }
        isFirst = false;
      }
    }
    return new Health(current, symptoms);
  }

  private Optional<Symptom> awaitMarker(
      TestedNode node, Map.Entry<TestedNode, Item> marker, Deadline deadline) {
    while (true) {
      boolean isLastTry = deadline.hasPassed();
      Answer answer = ask(node, () -> Steps.read(marker.getValue()));
      if (answer.symptom().isPresent()
          || requireNonNull(answer.execution()).events().get(0).seen().found()) {
        return answer.symptom();
      }
      if (isLastTry) {
        String what = "did not show a commit of " + marker.getKey().name();
        return Optional.of(new Symptom(node, what, "", false));
      }
      Futures.sleep(POLL);
      // Some replicas move on only when further commits arrive.
      ask(marker.getKey(), () -> Steps.newItem(newMarker(), 1));
    }
  }

  /** One failure proves nothing: a pool may hold a connection that an earlier fault has broken. */
  private Answer ask(TestedNode node, Supplier<Step> step) {
    for (int tries = 1; ; tries++) {
      List<Step> steps = List.of(step.get(), Step.COMMIT);
      CompletableFuture<Execution> call =
          backend.workers.supply(() -> backend.execute(node, "", backend.program(steps)));
      if (!BackendThreads.endsWithin(call, timeout)) {
        String what = "did not answer within " + Figures.plain(timeout.toMillis() / 1000.0) + " s";
        return new Answer(null, Optional.of(new Symptom(node, what, "", false)));
      }
      Execution execution = Futures.await(call);
      if (execution.committed()) {
        return new Answer(execution, Optional.empty());
      }
      if (tries == TRIES) {
        return new Answer(null, Optional.of(symptom(node, requireNonNull(execution.failure()))));
      }
    }
  }

  private static Symptom symptom(TestedNode node, SnbException failure) {
    String detail = Display.withoutControls(failure.getMessage());
    return switch (failure.code()) {
      case UNAVAILABLE, OUTCOME_UNKNOWN -> new Symptom(node, "was unavailable", detail, false);
      case CONFLICT -> new Symptom(node, "aborted a lone transaction", detail, false);
      default -> new Symptom(node, "answered with an error", detail, true);
    };
  }
}
