package io.snbkit.audit.answers;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.embedded.GraphMemory;
import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.RunStart;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.journal.recording.AcknowledgedUpdates;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Judges the answers in a run's journal with the reference engine. It needs no backend. */
public final class JournalCheck {
  /** Another graph makes a far greater share of the answers wrong. */
  private static final double MOST_WRONG_SHARE = 0.2;

  private final Path journal;
  private final Dataset dataset;
  private final Progress progress;
  private final SkippedUpdates skipped = new SkippedUpdates();
  private final JournalReader.Summary summary;
  private Optional<UpdateLookUp> lookUp;
  private long acknowledged;

  /**
   * Reads through the journal.
   *
   * @throws InvalidArgumentException if it is damaged
   */
  public JournalCheck(Path journal, Dataset dataset, Progress progress) {
    this.journal = journal;
    this.dataset = dataset;
    this.progress = progress;
    summary =
        JournalReader.read(
            journal,
            sent -> {
              skipped.note(sent);
              acknowledged += sent.acknowledged() ? 1 : 0;
              progress.update("Reading the journal", acknowledged, Progress.UNKNOWN);
            });
    progress.update("Reading the journal", acknowledged, acknowledged);
    lookUp = summary.lookUp();
  }

  /**
   * Looks the updates up in a backend that still holds them. A loss that the run itself has found
   * stands, whatever the backend holds by now.
   */
  public void lookUpIn(Backend backend) {
    if (lookUp.filter(recorded -> recorded.lost() > 0).isEmpty()) {
      Set<OperationType> without = summary.start().map(RunStart::without).orElse(Set.of());
      lookUp =
          Optional.of(
              AcknowledgedUpdates.lookUp(
                  journal, backend, Optional.of(dataset), without, progress));
    }
  }

  /** Describes the journal's run, so that a report can tell which run the result is about. */
  public ResultSubject subject() {
    SubjectRecorder subject = new SubjectRecorder();
    summary.backend().ifPresent(subject::backend);
    subject.dataset(dataset, progress).input(List.of(journal));
    return summary
        .start()
        .flatMap(
            start ->
                summary.sampled().map(end -> subject.during(Instant.ofEpochMilli(start.at()), end)))
        .orElseGet(subject::finish);
  }

  /**
   * Judges the reads, and adds what is known of the updates.
   *
   * @throws InvalidArgumentException if the graph's files are wrong, or are not the run's
   */
  public AnswerReport judge() {
    // A fingerprint settles which graph the backend held, and the load compares that.
    return judge(UpdateAdvice.of(dataset), heldGraph().isEmpty());
  }

  /** The run was given this very data set, so wrong answers are not taken for another graph's. */
  AnswerReport judgeOwnRun(boolean justLoaded) {
    return judge(UpdateAdvice.of(dataset).justLoaded(justLoaded), false);
  }

  private AnswerReport judge(UpdateAdvice advice, boolean mayBeOtherGraph) {
    long start = System.nanoTime();
    ReadFindings reads;
    try {
      reads = judgeReads(advice, mayBeOtherGraph);
    } catch (CannotJudge e) {
      reads = ReadFindings.none(Failures.reason(e));
    } catch (RuntimeException | OutOfMemoryError e) {
      if (Failures.isOutOfMemory(e)) {
        reads = ReadFindings.none(tooLarge());
      } else if (Thread.currentThread().isInterrupted()) {
        reads = ReadFindings.none("the check was interrupted");
      } else {
        throw e;
      }
    }
    return new AnswerReport(
        reads, acknowledged, lookUp, Duration.ofNanos(System.nanoTime() - start));
  }

  private ReadFindings judgeReads(UpdateAdvice advice, boolean mayBeOtherGraph) {
    RunStart start = requireSample(advice);
    try (Stream<Update> before = skipped.of(start, dataset, advice)) {
      GraphHistory history = load();
      List<SampledRead> reads = new ArrayList<>();
      JournalReader.read(journal, sent -> {}, reads::add);
      // Right answers can show only what the updates have added, so the survey awaits a failure.
      Runnable survey =
          mayBeOtherGraph
              ? () -> JournalData.requireSameGraph(journal, reads, history, dataset)
              : () -> {};
      JournalReplay replay;
      try {
        replay = new JournalReplay(journal, history, before, progress);
      } catch (CannotJudge e) {
        survey.run();
        throw e;
      }
      ReadFindings found = ReadFindings.of(reads, history, replay, progress);
      if (found.total(AnswersJson.Reads::mismatched) > MOST_WRONG_SHARE * reads.size()) {
        survey.run();
      }
      return JournalData.explain(found, dataset);
    }
  }

  private RunStart requireSample(UpdateAdvice advice) {
    RunStart start =
        summary
            .start()
            .orElseThrow(
                () ->
                    new CannotJudge(
                        "the journal records updates only; 'snbkit bench' and a benchmark of the"
                            + " official driver also record answers"));
    if (summary.sampled().isEmpty()) {
      throw new CannotJudge("the run was cut off before it wrote its sample of reads");
    }
    if (summary.refusedRepeat().isPresent()) {
      throw new CannotJudge(
          "the backend already held an update of the run; "
              + advice.forHeld(summary.refusedRepeat().get()));
    }
    return start;
  }

  private GraphHistory load() {
    Futures.requireNotInterrupted();
    GraphMemory memory = GraphMemory.of(dataset);
    if (!memory.fitsIn(Runtime.getRuntime().maxMemory())) {
      throw new CannotJudge(tooLarge());
    }
    if (!memory.fitsBesideOthers()) {
      throw new CannotJudge(
          "the machine has too little free memory for another copy of the graph; stop the database, and run 'snbkit validate --journal %s --data %s'"
              .formatted(journal, dataset.folder()));
    }
    GraphHistory history =
        new GraphHistory(
            dataset,
            (step, done, total) -> {
              Futures.requireNotInterrupted();
              progress.update("Loading the reference engine", done, total);
            });
    String own = history.fingerprint().id();
    String held = heldGraph().map(GraphFingerprint::id).orElse(own);
    if (!held.equals(own)) {
      throw new InvalidArgumentException(
          "the backend of %s held the graph %s, and %s is %s; give the data set of that run"
              .formatted(journal, held, dataset.folder(), own));
    }
    return history;
  }

  private Optional<GraphFingerprint> heldGraph() {
    return summary.backend().flatMap(info -> GraphFingerprint.parse(info.dataset()));
  }

  private String tooLarge() {
    return "the graph does not fit in memory; give 'snbkit validate --journal %s' more, as in %s"
        .formatted(journal, GraphMemory.of(dataset).ampleHeap());
  }
}
