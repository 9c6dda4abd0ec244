package io.snbkit.audit.answers;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.journal.recording.AnswerRecorder;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A recorded run on one thread, in which a test decides what is in flight and what is answered. */
final class ScriptedRun {
  final Dataset dataset;
  final Path journal;
  final EmbeddedBackend engine;
  private final AnswerRecorder recorder;
  private Function<Operation<?>, Object> nextAnswer;

  ScriptedRun(Path folder, Scenario loaded) {
    dataset = Dataset.open(loaded.write(folder.resolve("data"), Layout.COMPOSITE, true));
    journal = folder.resolve("journal.jsonl");
    engine = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
    Backend scripted =
        FakeBackends.answering(
            operation -> {
              Function<Operation<?>, Object> answer = nextAnswer;
              nextAnswer = null;
              return answer == null ? engine.execute(operation) : answer.apply(operation);
            });
    AnswerRecorder.Run run =
        new AnswerRecorder.Run(Optional.empty(), EnumSet.allOf(OperationType.class), false);
    recorder = new AnswerRecorder(FakeBackends.probing(scripted, engine), journal, run, false);
  }

  /** Sends an operation that the engine answers. */
  <R> R send(Operation<R> operation) {
    return recorder.execute(operation);
  }

  void send(Operation<?> operation, Function<Operation<?>, Object> answer) {
    nextAnswer = answer;
    recorder.execute(operation);
  }

  /**
   * Runs {@code meanwhile} while the updates are in flight. Then the engine gets those that it
   * lacks, and all are acknowledged in reverse order.
   */
  void inFlight(List<Update> updates, Runnable meanwhile) {
    nest(
        updates,
        () -> {
          meanwhile.run();
          updates.forEach(this::applyIfPossible);
        });
  }

  private void nest(List<Update> updates, Runnable innermost) {
    if (updates.isEmpty()) {
      innermost.run();
      return;
    }
    send(
        updates.get(0),
        update -> {
          nest(updates.subList(1, updates.size()), innermost);
          return Done.INSTANCE;
        });
  }

  void applyIfPossible(Update update) {
    try {
      engine.execute(update);
    } catch (NotFoundException | AlreadyExistsException e) {
      // What it needs has been held back, or it has been applied early.
    }
  }

  AnswerReport judge() {
    recorder.finish(Progress.NONE);
    return new JournalCheck(journal, dataset, Progress.NONE).judge();
  }
}
