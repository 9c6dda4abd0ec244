package io.snbkit.acid;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.acid.AcidResult.Heading;
import io.snbkit.acid.internal.history.History;
import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.history.RecordedFault;
import io.snbkit.acid.internal.history.SavedRun;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Judges a history from a file, by the suite's claim or else by the rules that came with it. */
final class SavedHistoryCheck {
  private final AcidSuite settings;
  private final Path file;
  private final long start = System.nanoTime();

  SavedHistoryCheck(AcidSuite settings, Path file) {
    this.settings = settings;
    this.file = file;
  }

  AcidResult run(Progress progress) {
    HistoryFile saved = HistoryFile.read(file, progress);
    SavedRun run = saved.run();
    return run == null ? ofJepsen(saved.history()) : ofRun(run, saved.history());
  }

  /** The default is Elle's, unless stale reads are allowed, which leaves plain serializability. */
  private AcidResult ofJepsen(History history) {
    Model strongest = settings.allowsStaleReads ? Model.SERIALIZABLE : Model.STRICT_SERIALIZABLE;
    Model claim = requireNonNullElse(settings.claim, strongest);
    HistoryChecker.Findings found = check(history, claim);
    Heading heading = new Heading("Jepsen history", null, false, claim, 0);
    return new AcidResult(heading, results(found), false, found.note(), elapsed())
        .fromJepsen()
        .on(List.of(), nemesisNote(history));
  }

  private static List<String> nemesisNote(History history) {
    List<Fault> kinds =
        history.faults().stream().map(RecordedFault::kind).distinct().sorted().toList();
    return kinds.isEmpty()
        ? List.of()
        : List.of("its nemesis's faults include " + EnumNames.list(kinds));
  }

  /** A claim that is given now is judged afresh, even if the run allowed stale reads. */
  private AcidResult ofRun(SavedRun run, History history) {
    Model claim = requireNonNullElse(settings.claim, run.claim());
    boolean staleReads =
        settings.claim(claim).allowsStaleReads
            || (settings.claim == null && run.allowStaleReads() && claim.order() == Order.NONE);
    List<TestResult> tests = run.addTo(results(check(history, claim)));
    Heading heading = new Heading(run.backend(), run.isolation(), run.oneShot(), claim, run.seed());
    return new AcidResult(heading, tests, staleReads, "", elapsed())
        .after(history)
        .doubting(run.doubts())
        .on(List.of(), run.notes());
  }

  private HistoryChecker.Findings check(History history, Model claim) {
    try {
      return HistoryChecker.check(history, claim.order());
    } catch (InvalidArgumentException e) {
      throw new InvalidArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private static List<TestResult> results(HistoryChecker.Findings found) {
    return AcidRun.results(Tier.HISTORY, found.verdicts());
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
