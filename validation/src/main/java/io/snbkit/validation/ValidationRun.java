package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.validation.CaseIndex;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import io.snbkit.validation.ValidationResult.Coverage;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.causes.FailedUpdates;
import io.snbkit.validation.internal.data.GraphSurvey;
import io.snbkit.validation.internal.known.KnownDifferenceFinder;
import io.snbkit.validation.internal.known.PathDifferences;
import io.snbkit.validation.report.MismatchText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges one pass over a validation file, or over the answers of another backend, line by line. */
final class ValidationRun {
  private static final Coverage NO_LINES = new Coverage(0, 0, 0, 0);
  private static final Coverage MATCHED = new Coverage(1, 0, 0, 0);
  private static final Coverage MISMATCHED = new Coverage(1, 1, 0, 0);
  private static final Coverage MISMATCHED_LATER = new Coverage(0, 1, 0, 0);
  private static final Coverage NOT_IMPLEMENTED = new Coverage(0, 0, 1, 0);
  private static final Coverage INCONCLUSIVE = new Coverage(0, 0, 0, 1);

  private final String subject;
  private final Set<OperationType> selected = EnumSet.noneOf(OperationType.class);
  private final boolean typesWereNamed;
  private final RunOptions options;
  private final CaseIndex cases;
  private final RunDiagnosis diagnosis;
  private final FailedUpdates failedUpdates = new FailedUpdates();
  private final Set<OperationType> failedInReplay = EnumSet.noneOf(OperationType.class);
  private HeldUpdates held = HeldUpdates.NONE;
  private OptionalLong stoppedAtMismatch = OptionalLong.empty();
  private final long startNanos = System.nanoTime();
  private final Map<OperationType, Coverage> coverage = new EnumMap<>(OperationType.class);
  private final KnownDifferenceFinder knownDifferences = new KnownDifferenceFinder();
  private final List<Supplier<Mismatch>> mismatches = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private Optional<ValidationResult.Overlap> overlap = Optional.empty();
  private boolean sentAnUpdate;
  private boolean stopped;
  private String firstNotImplemented = "";

  /** This is the first update that the backend did not apply, and is not blamed for. */
  private @Nullable AnswerPair unappliedUpdate;

  private long differingAfterUnapplied;

  /** {@code subject} is what messages call the backend that is judged. */
  ValidationRun(
      String subject,
      Set<OperationType> only,
      RunOptions options,
      CaseIndex cases,
      RunDiagnosis diagnosis) {
    this.diagnosis = diagnosis;
    this.subject = subject;
    this.options = options;
    this.cases = cases;
    typesWereNamed = only.size() < OperationType.values().length;
    selected.addAll(only);
    selected.removeAll(options.without);
    for (OperationType type : OperationType.values()) {
      coverage.put(type, NO_LINES);
    }
  }

  /**
   * Checks that a backend, which messages call {@code name}, has had none of the updates. The one
   * that is judged may hold those before the first chosen line, which are then not sent again.
   */
  boolean start(String name, Backend backend, List<ValidationLine> updates) {
    UpdateFinder finder = new UpdateFinder(backend);
    long from = name.equals(subject) ? options.lines.first() : 1;
    Map<Boolean, List<ValidationLine>> isEarlier =
        updates.stream().collect(Collectors.partitioningBy(line -> line.number() < from));
    List<ValidationLine> earlier = requireNonNull(isEarlier.get(true));
    try {
      Optional<ValidationLine> stale =
          HeldUpdates.first(
              finder,
              requireNonNull(isEarlier.get(false)),
              update -> diagnosis.isLoadedLike(update, backend));
      if (stale.isPresent()) {
        return stopAsAlreadyUpdated(name, backend, stale.get().number(), stale.get().operation());
      }
      if (HeldUpdates.first(finder, earlier, update -> false).isPresent()) {
        held = HeldUpdates.among(finder, earlier);
        options.notice(name + " " + held.describe());
      }
      return true;
    } catch (SnbException e) {
      return mayContinue(1) && stop(name + " cannot be used: " + e.getMessage());
    }
  }

  /** If the data does not fit, the lines that have shown it take the place of the run's own. */
  boolean dataFits() {
    GraphSurvey.Finding misfit = diagnosis.misfit().orElse(null);
    if (misfit == null) {
      return true;
    }
    stopAndDiscard("the data does not fit, so only a sample was played, and no update was sent");
    List<Long> wrong = new ArrayList<>();
    for (AnswerPair pair : misfit.played()) {
      if (compares(pair.line(), pair.operation()) && pair.hasRows(pair.actual())) {
        Optional<Difference> difference = pair.difference();
        count(pair.operation(), difference.isEmpty() ? MATCHED : MISMATCHED);
        if (difference.isPresent()) {
          mismatches.add(() -> mismatch(pair, difference.get(), List.of(), Optional.empty()));
          wrong.add(pair.line());
        }
      }
    }
    diagnosis.explain(misfit.cause(), wrong);
    return false;
  }

  /** Tells whether the line's answer counts. */
  boolean compares(long line, Operation<?> operation) {
    return selected.contains(operation.type()) && options.lines.contains(line);
  }

  /** Tells whether the backend has the line's update from an earlier run, and takes note of it. */
  boolean holdsAlready(long line, Update update) {
    boolean holds = held.lines().contains(line);
    if (holds) {
      Answer done = Answer.recorded(Done.INSTANCE);
      knownDifferences.observe(new AnswerPair(line, update, done, done));
    }
    return holds;
  }

  /** Returns whether the run can go on. */
  boolean judge(AnswerPair pair) {
    if (!mayContinue(pair.line())) {
      return false;
    }
    Operation<?> operation = pair.operation();
    Answer actual = pair.actual();
    boolean compared = compares(pair.line(), operation);

    boolean firstUpdate = operation instanceof Update && !sentAnUpdate;
    sentAnUpdate |= firstUpdate;
    if (firstUpdate
        && actual.failedWith(ErrorCode.ALREADY_EXISTS)
        && !diagnosis.refusesLoadedLike(pair)) {
      return stopAsAlreadyUpdated(subject, requireNonNull(actual.source()), pair.line(), operation);
    }
    if (actual.lost()) {
      return stopAsLost(subject, actual, pair);
    }
    knownDifferences.observe(pair);
    diagnosis.observe(pair);
    boolean notImplemented = actual.failedWith(ErrorCode.NOT_IMPLEMENTED);
    if (compared && notImplemented) {
      count(operation, NOT_IMPLEMENTED);
      if (firstNotImplemented.isEmpty()) {
        firstNotImplemented = requireNonNull(actual.failure()).getMessage();
      }
    } else if (compared) {
      compare(pair);
    }
    if (operation instanceof Update update) {
      failedUpdates.observe(pair.line(), update, actual);
      if (!actual.answered()) {
        noteFailedUpdate(pair, compared, notImplemented);
      }
    }
    return !stopped;
  }

  private void noteFailedUpdate(AnswerPair pair, boolean compared, boolean notImplemented) {
    OperationType type = pair.operation().type();
    if ((notImplemented || !selected.contains(type)) && unappliedUpdate == null) {
      unappliedUpdate = pair;
    }
    if (!compared && failedInReplay.add(type)) {
      options.notice(
          Display.withoutControls(
              "line %s: %s, which is sent but not judged, failed: %s"
                  .formatted(pair.line(), type, pair.actual().error())));
    }
  }

  /**
   * Stops the run if its thread has been interrupted. The line's answer is then not judged, since
   * the interrupt may be what made it fail.
   */
  boolean mayContinue(long line) {
    return !Thread.currentThread().isInterrupted()
        || stop("the run was interrupted at line %s".formatted(line));
  }

  private void compare(AnswerPair pair) {
    Operation<?> operation = pair.operation();
    Optional<Difference> difference = pair.difference();
    if (difference.isEmpty()) {
      count(operation, MATCHED);
    } else if (unappliedUpdate == null) {
      if (dataFits()) {
        addMismatch(pair, difference.get());
        count(operation, MISMATCHED);
      }
    } else {
      differingAfterUnapplied++;
      countInconclusive(operation);
      if (!options.lines.isAll() || pair.actual().failedWith(ErrorCode.INTERNAL)) {
        // A chosen line's rows and a query's error help its author, even where they prove nothing.
        Mismatch.FailedUpdate cause =
            new Mismatch.FailedUpdate(
                unappliedUpdate.line(), unappliedUpdate.operation().type(), false);
        announce(pair, mismatch(pair, difference.get(), List.of(), Optional.of(cause)));
      }
    }
  }

  private void addMismatch(AnswerPair pair, Difference difference) {
    KnownDifferenceFinder.Names names = knownDifferences.of(pair);
    Optional<Mismatch.FailedUpdate> cause =
        names.atOnce().isEmpty() ? failedUpdates.causeOf(pair) : Optional.empty();
    Mismatch found = mismatch(pair, difference, names.atOnce(), cause);
    mismatches.add(() -> found.named(names.atTheEnd().get()));
    announceCounted(pair, found);
  }

  /**
   * Fails a line that has been counted as right, for its answer among other reads. No known
   * difference depends on those. Returns whether further mismatches are wanted.
   */
  boolean addConcurrentMismatch(AnswerPair pair) {
    Mismatch found =
        new Mismatch(
            pair.line(),
            pair.operation(),
            pair.difference().orElseThrow(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            true);
    mismatches.add(() -> found);
    count(pair.operation(), MISMATCHED_LATER);
    announceCounted(pair, found);
    return !options.failFast;
  }

  void overlapped(ValidationResult.Overlap covered) {
    overlap = Optional.of(covered);
  }

  private void announceCounted(AnswerPair pair, Mismatch found) {
    announce(pair, found);
    if (options.failFast) {
      stoppedAtMismatch = OptionalLong.of(pair.line());
      stopped = true;
    }
  }

  private Mismatch mismatch(
      AnswerPair pair,
      Difference difference,
      List<KnownDifference> known,
      Optional<Mismatch.FailedUpdate> cause) {
    long line = pair.line();
    return new Mismatch(line, pair.operation(), difference, known, cause, cases.title(line), false);
  }

  private void announce(AnswerPair pair, Mismatch mismatch) {
    boolean aboutLikes = pair.operation().type() == OperationType.IC7;
    if (aboutLikes || (selected.contains(OperationType.IC7) && !options.isFocused())) {
      diagnosis.lookAhead();
    }
    diagnosis.add(pair, mismatch);
    if (diagnosis.hasTooManyRepeats()) {
      stop("stopped at line %s, since the lines go on repeating updates".formatted(pair.line()));
    }
  }

  boolean stopAsAlreadyUpdated(String name, Backend backend, long line, Operation<?> update) {
    return stopAndDiscard(
        "%s already holds the update on line %s (%s); %s"
            .formatted(
                name, line, update.type(), diagnosis.advice().forHeld((Update) update, backend)));
  }

  /** Forgets the lines so far, since whatever differed may only have shown the wrong set-up. */
  boolean stopAndDiscard(String reason) {
    mismatches.clear();
    diagnosis.discard();
    coverage.replaceAll((type, earlier) -> NO_LINES);
    return stop(reason);
  }

  boolean stopAsLost(String name, Answer lost, AnswerPair pair) {
    String reason = requireNonNull(lost.failure()).getMessage();
    if (PathDifferences.fitsTimeout(pair)) {
      reason += "; " + MismatchText.of(KnownDifference.NO_PATH_TIMEOUT);
    }
    return mayContinue(pair.line())
        && stop("stopped at line %s: %s failed: %s".formatted(pair.line(), name, reason));
  }

  /** Tells whether the two answers differ in a known way. */
  boolean isKnown(AnswerPair pair) {
    return !knownDifferences.of(pair).atTheEnd().get().isEmpty();
  }

  /** Counts a line that has no expected answer. The caller gives the reason as a {@link #doubt}. */
  void countInconclusive(Operation<?> operation) {
    count(operation, INCONCLUSIVE);
  }

  void doubt(String reason) {
    doubts.add(reason);
  }

  boolean stop(String reason) {
    doubt(reason);
    stopped = true;
    return false;
  }

  private void count(Operation<?> operation, Coverage line) {
    coverage.merge(operation.type(), line, Coverage::plus);
  }

  /** {@code source} is what messages call the origin of the lines. */
  ValidationResult result(String source, long lastLine) {
    boolean nothingChecked = types(lines -> lines.checked() > 0).isEmpty();
    String missing = types(lines -> lines.notImplemented() > 0);
    if (!missing.isEmpty()) {
      doubts.add(
          nothingChecked
              ? "%s implements none of the operations asked of it (%s); check its URL"
                  .formatted(subject, firstNotImplemented)
              : "%s does not implement %s; select the other types to judge them alone"
                  .formatted(subject, missing));
    }
    if (unappliedUpdate != null && differingAfterUnapplied > 0) {
      String update = unappliedUpdate.operation().type() + " on line " + unappliedUpdate.line();
      doubts.add(
          "%s answers differ, but they come after the %s, which %s did not apply; try a read-only run"
              .formatted(differingAfterUnapplied, update, subject));
    }
    String absent = types(NO_LINES::equals);
    if (!stopped && typesWereNamed && !absent.isEmpty()) {
      doubts.add("%s has no line of %s, which was selected".formatted(source, absent));
    }
    if (doubts.isEmpty() && nothingChecked) {
      doubts.add(
          "nothing was checked, because %s has no %s"
              .formatted(source, lastLine > 0 ? "selected line" : "lines"));
    }
    List<Mismatch> explained =
        mismatches.stream()
            .map(Supplier::get)
            .sorted(Comparator.comparing(Mismatch::line))
            .toList();
    Duration duration = Duration.ofNanos(System.nanoTime() - startNanos);
    ValidationResult.Scope scope =
        new ValidationResult.Scope(
            options.without, options.lines.toString(), stoppedAtMismatch, lastLine);
    return new ValidationResult(
        coverage, explained, diagnosis.finish(), doubts, duration, scope, overlap);
  }

  /** Joins the names of the selected types whose counts fit. */
  private String types(Predicate<Coverage> fits) {
    return coverage.entrySet().stream()
        .filter(entry -> selected.contains(entry.getKey()) && fits.test(entry.getValue()))
        .map(entry -> entry.getKey().name())
        .collect(Collectors.joining(", "));
  }
}
