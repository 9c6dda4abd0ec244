package io.snbkit.acid.internal.durability;

import io.snbkit.acid.internal.run.Workers;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Looks updates up on several threads: with the backend's probe where it has one that works, and
 * otherwise with the reads. After a call has failed, it sees nothing more.
 */
final class Lookup implements AutoCloseable {
  private static final int BATCH = 1024;
  // No data set has an id this high, and every JSON parser still reads it exactly.
  private static final long UNUSED_ID = (1L << 53) - 1;

  private record Question(Update update, Consumer<Optional<Presence>> then) {}

  private final Backend backend;
  private final GraphNames names;
  private final ReadProbe reads;
  private final Progress progress;
  private final Workers workers = new Workers();
  private final Map<OperationType, Optional<UpdateProbe>> probes = new ConcurrentHashMap<>();
  private final List<Question> questions = new ArrayList<>();
  private final AtomicReference<SnbException> failure = new AtomicReference<>();
  private long answered;

  Lookup(Backend backend, GraphNames names, Progress progress) {
    this.backend = backend;
    this.progress = progress;
    this.names = names;
    reads = new ReadProbe(backend, names);
  }

  static boolean isWhole(Optional<Presence> found) {
    return found.isPresent() && found.get().state() == Presence.State.WHOLE;
  }

  /**
   * Calls {@code then} on this thread and in the order of asking, by {@link #finish} at the latest.
   */
  void ask(Update update, Consumer<Optional<Presence>> then) {
    names.learn(update);
    questions.add(new Question(update, then));
    if (questions.size() == BATCH) {
      answer();
      progress.update("Checking the updates", answered, Progress.UNKNOWN);
    }
  }

  /** Returns why some updates could not be looked up. */
  Optional<String> finish() {
    answer();
    progress.update("Checking the updates", answered, answered);
    return Optional.ofNullable(failure.get())
        .map(cause -> "the check could not be completed: " + cause.getMessage());
  }

  private void answer() {
    IdentityHashMap<Question, Optional<Presence>> found = new IdentityHashMap<>();
    try {
      workers.runAll(
          List.copyOf(questions).stream()
              .takeWhile(unused -> failure.get() == null)
              .<Supplier<Map.Entry<Question, Optional<Presence>>>>map(
                  question -> () -> Map.entry(question, find(question.update())))
              .iterator(),
          entry -> found.put(entry.getKey(), entry.getValue()));
    } catch (UnavailableException e) {
      // After a stall or Ctrl-C, what has been found still counts.
      failure.compareAndSet(null, e);
    }
    questions.forEach(
        question -> question.then().accept(found.getOrDefault(question, Optional.empty())));
    answered += questions.size();
    questions.clear();
  }

  private Optional<Presence> find(Update update) {

    try {
      Optional<UpdateProbe> probe =
          probes.computeIfAbsent(update.type(), type -> workingProbe(update));
      return probe.isPresent() ? Optional.of(probe.get().probe(update)) : reads.find(update);
    } catch (RuntimeException e) {
      failure.compareAndSet(null, Failures.asReported(e));
      return Optional.empty();
    }
  }

  /** A probe that finds an update which was never sent would pass any backend. */
  private Optional<UpdateProbe> workingProbe(Update sample) {
    RecordShape shape = RecordShape.of(sample.getClass());
    Object[] values = shape.fields().stream().map(field -> field.get(sample)).toArray();
    // Every update starts with an id.
    values[0] = UNUSED_ID;
    Update neverSent = (Update) shape.create(values);
    try {
      Optional<UpdateProbe> probe = backend.updateProbe();
      if (probe.isPresent() && probe.get().probe(neverSent).state() != Presence.State.ABSENT) {
        throw new InternalException(
            "the backend's probe finds an update that was never sent, so it cannot be believed: "
                + Display.operation(neverSent));
      }
      return probe;
    } catch (NotImplementedException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
