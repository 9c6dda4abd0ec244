package io.snbkit.journal.recording;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.OpeningUpdates;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.updates.WantedReads;
import io.snbkit.journal.format.JournalWriter;
import io.snbkit.journal.format.RunStart;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.spi.OperationSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Journals a run's updates, and keeps a sample of its reads with their answers. At the end it adds
 * all that needs the backend, so that the journal can be judged later and elsewhere.
 *
 * <p>During the run, a kept read is only a reference. Nothing is spelt or written for it.
 */
public final class AnswerRecorder extends ForwardingBackend {
  private static final int LATEST_UPDATES = 32;
  private static final int MAX_NOT_FOUND = 100;

  /**
   * What is known of a run before it starts.
   *
   * @param dataset the run's data set, if its folder is known
   * @param enabled the types that the run sends
   * @param skips whether it leaves out the start of the streams
   */
  public record Run(Optional<Dataset> dataset, Set<OperationType> enabled, boolean skips) {
    Set<OperationType> without() {
      Set<OperationType> without = EnumSet.allOf(OperationType.class);
      without.removeAll(enabled);
      return without;
    }
  }

  private final Backend backend;
  private final Run run;
  private final JournalingBackend journaled;
  private final JournalWriter journal;
  private final ReadSample sample = new ReadSample();
  private final Queue<SampledRead> notFound = new ConcurrentLinkedQueue<>();
  private final AtomicReferenceArray<@Nullable Update> latest =
      new AtomicReferenceArray<>(LATEST_UPDATES);
  private volatile boolean sawFailure;
  private Optional<UpdateLookUp> lookUp = Optional.empty();
  private boolean ended;

  /**
   * Starts a new journal. Closing the recorder closes that, and leaves {@code backend} open.
   *
   * @param survivesCrash whether each update's lines are written before its call goes on
   * @throws InvalidArgumentException if the file cannot be written, or already holds something
   */
  public AnswerRecorder(Backend backend, Path file, Run run, boolean survivesCrash) {
    this.backend = backend;
    this.run = run;
    RunStart start =
        new RunStart(System.currentTimeMillis(), run.skips(), holdsUpdates(), run.without());
    journaled = new JournalingBackend(backend, file, Optional.of(start), survivesCrash);
    journal = journaled.journal;
  }

  /** Not every backend refuses a repeat, and a short run may send no update at all. */
  private boolean holdsUpdates() {
    if (run.dataset().isEmpty()) {
      return run.skips();
    }
    try (Stream<ScheduledUpdate> rows = run.dataset().get().updates()) {
      List<Update> first =
          rows.limit(UpdateFinder.UPDATES_BEFORE_A_RUN).map(ScheduledUpdate::update).toList();
      Backend asked = new WantedReads(backend, run.enabled(), EnumSet.allOf(OperationType.class));
      UpdateFinder finder = new UpdateFinder(asked);
      return finder.firstApplied(first).isPresent()
          || OpeningUpdates.of(run.dataset().get()).values().stream()
              .anyMatch(opener -> !first.contains(opener) && finder.isApplied(opener));
    } catch (SnbException e) {
      // The run meets the same failure, unless it is in streams that the run does not read.
      return run.skips();
    }
  }

  @Override
  protected Backend target() {
    return journaled;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    try {
      if (operation instanceof Update update) {
        R done = journaled.execute(operation);
        latest.lazySet((int) (journal.acknowledgements() % LATEST_UPDATES), update);
        return done;
      }
      // A check of the data set may send a type that the run leaves out because it is wrong.
      return run.enabled().contains(operation.type())
          ? read(operation)
          : journaled.execute(operation);
    } catch (RuntimeException e) {
      sawFailure = true;
      throw e;
    }
  }

  private <R> R read(Operation<R> read) {
    int slot = sample.slotFor(read.type());
    long acknowledged = journal.acknowledgements();
    long began = slot == ReadSample.NOT_KEPT ? 0 : System.nanoTime();
    try {
      R result = journaled.execute(read);
      if (slot != ReadSample.NOT_KEPT) {
        sample.keep(slot, answered(read, result, acknowledged, System.nanoTime() - began, false));
      }
      return result;
    } catch (NotFoundException e) {
      // This answer ends the run, so it is kept whether or not it was drawn.
      if (notFound.size() < MAX_NOT_FOUND) {
        notFound.add(answered(read, List.of(), acknowledged, 0, false));
      }
      throw e;
    }
  }

  private SampledRead answered(
      Operation<?> read, Object result, long acknowledged, long nanos, boolean afterRun) {
    return new SampledRead(
        read,
        // A backend may use its list again.
        new ArrayList<>(OperationSchema.rows(result)),
        acknowledged,
        journaled.lastSent(),
        System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(nanos),
        TimeUnit.NANOSECONDS.toMicros(nanos),
        afterRun);
  }

  /** Tells whether a call has failed, which ends a run. */
  public boolean sawFailure() {
    return sawFailure;
  }

  /**
   * Ends the run, asks the final reads and looks up the acknowledged updates. During an outage, or
   * after an interrupt, it only writes the sample.
   */
  public synchronized void finish(Progress progress) {
    if (ended || hasNotBegun() || journaled.isDown() || Thread.currentThread().isInterrupted()) {
      close();
      return;
    }
    ended = true;
    try (journal) {
      List<SampledRead> finals = new ArrayList<>();
      // A backend that lags would catch up while the files are written, so these reads come first.
      String failure = ask(FinalReads.showing(latestUpdates()), finals, progress);
      journal.endRun();
      List<SampledRead> reads = writeSample();
      if (failure.isEmpty()) {
        failure = ask(FinalReads.repeating(reads), finals, progress);
      }
      finals.forEach(journal::read);
      // A journal that goes to a pipe cannot be read again.
      if (Files.isRegularFile(journal.file())) {
        UpdateLookUp found =
            AcknowledgedUpdates.lookUp(
                journal.file(), backend, run.dataset(), run.without(), progress);
        if (!failure.isEmpty()) {
          found =
              new UpdateLookUp(found.at(), found.verified(), found.lost(), found.losses(), failure);
        }
        lookUp = Optional.of(found);
        journal.lookedUp(found);
      }
    }
  }

  /** Returns what {@link #finish} has found of the updates. */
  public synchronized Optional<UpdateLookUp> lookUp() {
    return lookUp;
  }

  public long acknowledgedUpdates() {
    return journal.acknowledgements();
  }

  /** A journal that holds only its header does not stand in the way of the next attempt. */
  private boolean hasNotBegun() {
    return sample.seen() == 0 && journaled.lastSent() == 0;
  }

  private List<Update> latestUpdates() {
    return IntStream.range(0, LATEST_UPDATES)
        .boxed()
        .flatMap(slot -> Stream.ofNullable(latest.get(slot)))
        .sorted(Comparator.comparing(Update::creationDate).reversed())
        .toList();
  }

  /** Returns why not all the reads were answered, or the empty text. */
  private String ask(List<Operation<?>> reads, List<SampledRead> answers, Progress progress) {
    List<Operation<?>> enabled =
        reads.stream().filter(read -> run.enabled().contains(read.type())).toList();
    int earlier = answers.size();
    try (BackendThreads threads = new BackendThreads()) {
      threads.runAll(
          enabled.stream(),
          this::askAfterRun,
          answer -> {
            answer.ifPresent(answers::add);
            progress.update("Reading the final state", answers.size() - earlier, enabled.size());
          });
      return "";
    } catch (SnbException e) {
      return "the reads of the final state could not be completed: " + e.getMessage();
    }
  }

  /** A run may never have come to a short read, so the backend need not have it. */
  private Optional<SampledRead> askAfterRun(Operation<?> read) {
    long acknowledged = journal.acknowledgements();
    long began = System.nanoTime();
    try {
      Object result = new UpdateReads(backend).read(read).map(Object.class::cast).orElse(List.of());
      return Optional.of(answered(read, result, acknowledged, System.nanoTime() - began, true));
    } catch (NotImplementedException e) {
      return Optional.empty();
    }
  }

  /** Writes the sample, and returns it in the order in which its reads began. */
  private List<SampledRead> writeSample() {
    List<SampledRead> reads =
        Stream.concat(sample.drain().stream(), notFound.stream())
            .sorted(Comparator.comparingLong(SampledRead::beganMillis))
            .toList();
    reads.forEach(journal::read);
    journal.sampled(sample.seen());
    return reads;
  }

  /**
   * Ends the run and writes the sample, unless {@link #finish} has. It asks the backend nothing.
   */
  @Override
  public synchronized void close() {
    if (!ended) {
      ended = true;
      try (journal) {
        journal.endRun();
        if (!hasNotBegun()) {
          writeSample();
        }
      }
    }
  }
}
