package io.snbkit.acid;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.Attempt;
import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.acid.internal.history.HistoryRecorder;
import io.snbkit.acid.internal.load.LoadRunner;
import io.snbkit.acid.internal.load.LoadTest;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.acid.internal.schedule.Schedule;
import io.snbkit.acid.internal.schedule.ScheduleRunner;
import io.snbkit.acid.internal.schedule.Schedules;
import io.snbkit.acid.internal.updates.Landmarks;
import io.snbkit.acid.internal.updates.UpdateCheck;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of the suite: sets the backend up, runs the tiers in turn, and cleans up. */
final class AcidRun {
  private static final Finding DISTURBED =
      Finding.of(
          new InternalException(
              "the suite's items have gone; make sure that no other run uses the same database"));

  private final AcidSuite settings;
  private final Backend backend;
  private final Progress progress;
  private final List<TestResult> tests = new ArrayList<>();
  private AcidResult.Heading heading;
  private @Nullable Subject subject;
  private String historyNote = "";
  // Once set, it is the result of every further test that needs transactions.
  private @Nullable Finding stop;

  AcidRun(AcidSuite settings, Backend backend, Progress progress) {
    this.settings = settings;
    this.backend = backend;
    this.progress = progress;
    heading = withoutTransactions("");
  }

  /** A setting that was asked for is a claim too, even if the backend turns out to have none. */
  private AcidResult.Heading withoutTransactions(String name) {
    Model promised = settings.isolation == null ? null : Model.promisedBy(settings.isolation);
    return new AcidResult.Heading(
        name, null, false, settings.claim == null ? promised : settings.claim, settings.seed);
  }

  AcidResult run() {
    long start = System.nanoTime();
    Landmarks landmarks = landmarks();
    if (settings.historyFile != null) {
      HistoryFile.requireWritable(settings.historyFile);
    }
    if (!settings.tiers.equals(Set.of(Tier.UPDATES))) {
      runTransactionTiers();
    }
    if (landmarks != null) {
      add(Tier.UPDATES, checkUpdates(landmarks));
    }
    return new AcidResult(
        heading,
        tests,
        settings.allowsStaleReads,
        historyNote,
        Duration.ofNanos(System.nanoTime() - start));
  }

  private @Nullable Landmarks landmarks() {
    if (settings.tiers.equals(Set.of(Tier.UPDATES))
        && (settings.updates == null || heading.claim() != null)) {
      throw new InvalidArgumentException(
          "the updates alone need the backend's data set, and show no isolation level; give the"
              + " data set, and no setting or claim");
    }
    return settings.updates == null || !settings.tiers.contains(Tier.UPDATES)
        ? null
        : Landmarks.of(settings.updates);
  }

  private Map<String, Finding> checkUpdates(Landmarks landmarks) {
    try {
      if (heading.backend().isEmpty()) {
        heading = withoutTransactions(backend.info().name());
      }
      return new UpdateCheck(backend, landmarks, progress, settings.allowsStaleReads).run();
    } catch (RuntimeException e) {
      return Finding.forAll(UpdateCheck.NAMES, Finding.of(e));
    }
  }

  private void runTransactionTiers() {
    try {
      open();
      if (settings.tiers.contains(Tier.SCHEDULES)) {
        each(Tier.SCHEDULES, Schedules.ALL, Schedule::name, ScheduleRunner::run);
      }
      if (settings.tiers.contains(Tier.SPECIFICATION)) {
        each(
            Tier.SPECIFICATION,
            LoadTest.ALL,
            LoadTest::name,
            (target, test) -> LoadRunner.run(target, test, settings.repeats));
      }
      if (settings.tiers.contains(Tier.HISTORY)) {
        history();
      }
    } finally {
      close();
    }
  }

  private void open() {
    Transactions transactions;
    TransactionInfo info;
    try {
      heading = withoutTransactions(backend.info().name());
      transactions = backend.transactions().orElseThrow(() -> new NotImplementedException(""));
      info = transactions.transactionInfo();
    } catch (NotImplementedException e) {
      stop =
          Finding.unsupported(
              "the backend has no transactions; implement them, or check its updates alone");
      return;
    } catch (InvalidArgumentException e) {
      throw e;
    } catch (RuntimeException e) {
      stop = Finding.of(e);
      return;
    }
    Isolation isolation = Objects.requireNonNullElse(settings.isolation, info.strongest());
    info.require(isolation);
    boolean oneShot = settings.oneShot || !info.interactive();
    Model claim = Objects.requireNonNullElse(settings.claim, Model.promisedBy(isolation));
    heading = new AcidResult.Heading(heading.backend(), isolation, oneShot, claim, settings.seed);
    subject = new Subject(transactions, isolation, oneShot, info.reportsWaits(), settings.seed);
    if (settings.allowsStaleReads) {
      subject.allowStaleReads();
    }
    try {
      subject.setUp();
    } catch (RuntimeException e) {
      stop = Finding.of(e);
    }
  }

  private <T> void each(
      Tier tier, List<T> all, Function<T, String> nameOf, BiFunction<Subject, T, Finding> run) {
    for (int done = 0; done < all.size(); done++) {
      T test = all.get(done);
      String name = nameOf.apply(test);
      add(tier, guarded(List.of(name), target -> Map.of(name, run.apply(target, test))));
      progress.update("Running " + Names.id(tier), done + 1, all.size());
    }
    staleRead().ifPresent(found -> add(tier, Map.of(StaleReads.NAME, found)));
  }

  /** Items that another run has removed would look like a stale read. */
  private Optional<Finding> staleRead() {
    Subject target = subject;
    if (target == null || DISTURBED.equals(stop)) {
      return Optional.empty();
    }
    return target.takeStaleRead().filter(found -> stop != null || !target.wasDisturbed());
  }

  /** If the backend fails, that is the finding of each test that was to come of it. */
  private Map<String, Finding> guarded(
      List<String> names, Function<Subject, Map<String, Finding>> run) {
    if (stop != null) {
      return Finding.forAll(names, stop);
    }
    Subject target = requireNonNull(subject);
    Map<String, Finding> findings;
    try {
      findings = run.apply(target);
    } catch (RuntimeException e) {
      findings = Finding.forAll(names, Finding.of(e));
      // Each further test would only wait for the same timeout.
      if (e instanceof UnavailableException) {
        stop = Finding.of(e);
        return findings;
      }
    }
    if (findings.values().stream().anyMatch(found -> found.outcome() != Outcome.PREVENTED)
        && target.wasDisturbed()) {
      stop = DISTURBED;
      return Finding.forAll(names, DISTURBED);
    }
    return findings;
  }

  private void history() {
    List<Attempt> attempts = new ArrayList<>();
    add(
        Tier.HISTORY,
        guarded(
            HistoryChecker.NAMES,
            target -> {
              HistoryRecorder.Recording recording =
                  new HistoryRecorder(target, progress).record(settings.historyLength);
              attempts.addAll(recording.attempts());
              historyNote = recording.note();
              Map<String, Finding> findings = recording.check();
              target
                  .takeStaleRead()
                  .filter(
                      found -> requireNonNull(findings.get(StaleReads.NAME)).witness().isEmpty())
                  .ifPresent(found -> findings.put(StaleReads.NAME, found));
              return findings;
            }));
    if (settings.historyFile != null && !attempts.isEmpty() && stop == null) {
      HistoryFile.Header header =
          HistoryFile.Header.of(
              heading.backend(),
              requireNonNull(heading.isolation()),
              heading.oneShot(),
              requireNonNull(heading.claim()),
              heading.seed(),
              attempts.size());
      new HistoryFile(header, attempts).write(settings.historyFile);
    }
  }

  private void close() {
    if (subject == null) {
      return;
    }
    // An interrupted run still cleans up.
    boolean interrupted = Thread.interrupted();
    try (Subject target = subject) {
      // What is there now belongs to the other run.
      if (!DISTURBED.equals(stop)) {
        target.tearDown();
      }
    } catch (RuntimeException e) {
      if (stop == null) {
        add(tests.get(tests.size() - 1).tier(), Map.of("clean-up", Finding.of(e)));
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void add(Tier tier, Map<String, Finding> findings) {
    tests.addAll(results(tier, findings));
  }

  static List<TestResult> results(Tier tier, Map<String, Finding> findings) {
    return findings.entrySet().stream().map(one -> one.getValue().as(tier, one.getKey())).toList();
  }
}
