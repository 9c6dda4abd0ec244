package io.snbkit.dataset.updates;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Looks for updates on several threads. After one call has failed, it finds nothing more. */
public final class ParallelUpdateFinder implements AutoCloseable {
  private static final int BATCH = 1024;

  private record Question(Update update, Consumer<Optional<Presence>> then) {}

  private final GraphNames names;
  private final UpdateFinder finder;
  private final Progress progress;
  private final BackendThreads workers = new BackendThreads();

  private final List<Question> questions = new ArrayList<>();
  private final AtomicReference<SnbException> failure = new AtomicReference<>();
  private long answered;

  public ParallelUpdateFinder(Backend backend, GraphNames names, Progress progress) {
    this.progress = progress;
    this.names = names;
    finder = new UpdateFinder(backend);
  }

  /** Calls {@code then} on this thread, in the order of asking and by {@link #finish}. */
  public void ask(Update update, Consumer<Optional<Presence>> then) {
    names.learn(update);
    questions.add(new Question(update, then));
    if (questions.size() == BATCH) {
      answer();
      progress.update("Checking the updates", answered, Progress.UNKNOWN);
    }
  }

  /** Answers the open questions, and returns the reason if some could not be answered. */
  public Optional<String> finish() {
    answer();
    progress.update("Checking the updates", answered, answered);
    return Optional.ofNullable(failure.get())
        .map(cause -> "the check could not be completed: " + cause.getMessage());
  }

  private void answer() {
    Map<Update, Optional<Presence>> found = new HashMap<>();
    try {
      workers.runAll(
          questions.stream().map(Question::update).takeWhile(update -> failure.get() == null),
          update -> Map.entry(update, find(update)),
          entry -> found.put(entry.getKey(), entry.getValue()));
    } catch (UnavailableException e) {
      // After a stall or Ctrl-C, what has been found still counts.
      failure.compareAndSet(null, e);
    }
    questions.forEach(
        question ->
            question.then().accept(found.getOrDefault(question.update(), Optional.empty())));
    answered += questions.size();
    questions.clear();
  }

  private Optional<Presence> find(Update update) {
    try {
      return finder.find(update, names);
    } catch (RuntimeException e) {
      failure.compareAndSet(null, Failures.asReported(e));
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
