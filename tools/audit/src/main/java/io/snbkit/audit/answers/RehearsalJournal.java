package io.snbkit.audit.answers;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.journal.Journal;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.journal.recording.AnswerRecorder;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.WorkloadResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Records the answers of one run of snbkit's own runner, and judges them afterwards. The judging is
 * a step of its own because it loads the graph, so a backend in this process can be closed first.
 */
public final class RehearsalJournal {
  private final RunFiles files;
  private final @Nullable Path named;
  private final Dataset dataset;
  private final Progress progress;
  private Optional<UpdateLookUp> lookUp = Optional.empty();
  private long acknowledged;
  private boolean began;
  private String notChecked = "the run did not start";

  /**
   * Prepares a journal for the run that will write {@code files}. Those of an earlier run must have
   * been moved away.
   *
   * @param named a journal that the user wants. Without one, the journal lies among the run's
   *     files, and stays only if its answers did not pass.
   */
  public RehearsalJournal(
      RunFiles files, @Nullable Path named, Dataset dataset, Progress progress) {
    this.files = files;
    this.named = named;
    this.dataset = dataset;
    this.progress = progress;
  }

  private Path file() {
    return named == null ? files.measured().file(ResultFiles.ANSWERS_JOURNAL) : named;
  }

  /**
   * Lets {@code run} work on the recorded backend, and then asks that about its final state.
   *
   * @param without the types that the run leaves out
   * @param skips whether it leaves out the start of the streams
   */
  public WorkloadResult run(
      Backend backend,
      Set<OperationType> without,
      boolean skips,
      Function<Backend, WorkloadResult> run) {
    Set<OperationType> enabled = EnumSet.allOf(OperationType.class);
    enabled.removeAll(without);
    // The runner moves every file with a run's name away when it starts.
    Path written = named == null ? Path.of(file() + ".part") : named;
    try {
      if (named == null) {
        Files.deleteIfExists(written);
      }
      AnswerRecorder.Run plan = new AnswerRecorder.Run(Optional.of(dataset), enabled, skips);
      try (AnswerRecorder recorder = new AnswerRecorder(backend, written, plan, named != null)) {
        WorkloadResult result = run.apply(recorder);
        began = files.hasLog();
        if (began) {
          notChecked = "";
          recorder.finish(progress);
          lookUp = recorder.lookUp();
          acknowledged = recorder.acknowledgedUpdates();
        }
        return result;
      } finally {
        if (named == null && began) {
          Files.move(written, file(), StandardCopyOption.REPLACE_EXISTING);
        } else if (named == null) {
          Files.deleteIfExists(written);
        }
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(written, e);
    }
  }

  /** Records no answers. A journal that the user has named still gets the updates. */
  public WorkloadResult runUnchecked(
      Backend backend, Function<Backend, WorkloadResult> run, String reason) {
    notChecked = reason;
    try (Backend journaled = named == null ? null : Journal.record(backend, named)) {
      WorkloadResult result = run.apply(journaled == null ? backend : journaled);
      began = files.hasLog();
      return result;
    }
  }

  /**
   * Judges the answers, and leaves the result among the run's files, where a report finds it.
   *
   * @param justLoaded whether the command itself has loaded the backend for this run
   */
  public CheckedRehearsal judge(WorkloadResult run, ResultSubject subject, boolean justLoaded) {
    AnswerReport answers = notChecked.isEmpty() ? judge(justLoaded) : withoutReads(notChecked);
    if (began) {
      JsonFiles.write(
          files.measured().file(ResultFiles.ANSWERS),
          answers.check().json(AnswersJson.CHECK, subject));
    }
    if (named == null && answers.verdict() == Verdict.PASS) {
      // A journal that cannot be deleted does no harm.
      file().toFile().delete();
    }
    return new CheckedRehearsal(run, answers);
  }

  private AnswerReport judge(boolean justLoaded) {
    if (!Files.isRegularFile(file())) {
      return withoutReads(file() + " is not a file, so it cannot be read again");
    }
    try {
      Futures.requireNotInterrupted();
      return new JournalCheck(file(), dataset, progress).judgeOwnRun(justLoaded);
    } catch (SnbException e) {
      // A run needs only the streams and the parameters, so it stands without the graph's files.
      return withoutReads(e.getMessage());
    }
  }

  /** An update that was found lost fails the run, even if Ctrl-C has ended the check. */
  private AnswerReport withoutReads(String reason) {
    return new AnswerReport(ReadFindings.none(reason), acknowledged, lookUp, Duration.ZERO);
  }
}
