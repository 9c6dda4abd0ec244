package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.validation.CaseIndex;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.LikeShift;
import io.snbkit.validation.internal.operations.ComparisonReads;
import io.snbkit.validation.internal.operations.LoadedGraphCheck;
import java.time.Instant;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Sends each operation to two backends, and has the target's answer judged by the other's. What the
 * other side fails to answer becomes a doubt, and is never held against the target.
 */
final class ComparisonRun {
  static final String TARGET = "the --target backend";
  static final String AGAINST = "the --against backend";

  /** Sums up the lines that could not be judged for one reason. */
  private record InconclusiveLines(Set<OperationType> types, String firstLine) {}

  /** The data set that both sides should hold, and the updates that they will get. */
  record Data(Dataset dataset, LoadedGraphCheck graphCheck, List<ValidationLine> updates) {}

  private final Data data;
  private final RunDiagnosis diagnosis;
  private final RunBackend target;
  private final RunBackend against;
  private final boolean oneObject;
  private final boolean asksForMessages;
  private final ValidationRun run;
  private final Map<String, InconclusiveLines> inconclusive = new LinkedHashMap<>();
  private final Set<OperationType> updatesTried = EnumSet.noneOf(OperationType.class);
  private boolean anyUpdateApplied;
  private boolean searchedTheFiles;
  private boolean filesAreAtFault;

  ComparisonRun(
      Backend target, Backend against, Set<OperationType> only, RunOptions options, Data data) {
    this.data = data;
    this.target = new RunBackend(target, ", at --target", options);
    this.against = new RunBackend(against, ", at --against", options);
    // A read-only run of chosen types sends no others, as long as the first look-up succeeds.
    asksForMessages = !data.updates.isEmpty() || only.contains(OperationType.IS4);
    oneObject = target.equals(against);
    UpdateAdvice advice = UpdateAdvice.of(data.dataset);
    SideChecks checks =
        new SideChecks(
            this.target.aboutTheData(),
            this.against.aboutTheData(),
            data.graphCheck,
            advice.justLoaded(options.loaded != null));
    Optional<Instant> firstUpdate =
        data.updates.stream().findFirst().map(line -> ((Update) line.operation()).creationDate());
    LikeShift likes = new LikeShift(firstUpdate, Optional.of(data.dataset));
    diagnosis = new RunDiagnosis(options, checks, likes, TARGET, AGAINST);
    run = new ValidationRun(TARGET, only, options, CaseIndex.NONE, diagnosis);
  }

  /** Checks that there are two backends, and that each holds the graph and none of the updates. */
  boolean start() {
    if (oneObject) {
      return stopAsOneBackend("");
    }
    boolean targetIsReady = start(TARGET, target, against);
    boolean ready = start(AGAINST, against, target) && targetIsReady;
    if (ready && data.updates.isEmpty() && areOneProcess()) {
      run.doubt(
          "--target and --against lead to the same backend, which agrees with itself; give two that"
              + " are loaded apart");
    }
    return ready;
  }

  /** In a run without updates, only the backends' descriptions can show that they are one. */
  private boolean areOneProcess() {
    try {
      BackendInfo one = target.beforeTheLines().info();
      BackendInfo other = against.beforeTheLines().info();
      return !one.instance().isEmpty()
          && one.instance().equals(other.instance())
          && one.incarnation().equals(other.incarnation());
    } catch (SnbException e) {
      // A backend need not describe itself, and one that is lost shows at the first line.
      return false;
    }
  }

  private boolean start(String name, RunBackend side, RunBackend other) {
    Backend backend = side.beforeTheLines();
    return data.graphCheck
        .problem(backend)
        .or(
            () ->
                asksForMessages
                    ? data.graphCheck.otherGraph(backend, other.beforeTheLines())
                    : Optional.empty())
        .map(problem -> run.stop(name + " " + problem))
        .orElseGet(() -> run.start(name, backend, data.updates));
  }

  /** Returns whether the run can go on. */
  boolean read(long line, Operation<?> read) {
    if (!run.compares(line, read)) {
      return run.mayContinue(line);
    }
    Answer expected = Answer.of(against.at(line), read);
    Answer actual = Answer.of(target.at(line), read);
    AnswerPair pair = new AnswerPair(line, read, expected, actual).withReplyTiesSorted();
    if (!run.mayContinue(line)) {
      return false;
    }
    if (expected.lost()) {
      return run.stopAsLost(AGAINST, expected, pair);
    }
    if (expected.answered() || actual.lost()) {
      return run.judge(pair);
    }
    ErrorCode code = requireNonNull(expected.failure()).code();
    if (code != ErrorCode.NOT_IMPLEMENTED
        && code != ErrorCode.INTERNAL
        && actual.failedWith(code)
        && ComparisonReads.namesUnknownId(read)) {
      Answer nothing = Answer.recorded(List.of());
      return run.judge(new AnswerPair(line, read, nothing, nothing));
    }
    if (code == ErrorCode.NOT_FOUND && actual.failedWith(code)) {
      return countInconclusive(
          "neither backend finds all that the data set holds", line, read, expected);
    }
    boolean judged =
        pair.hasRows(expected) || (code != ErrorCode.NOT_IMPLEMENTED && run.isKnown(pair));
    return judged ? run.judge(pair) : countInconclusive(line, read, expected);
  }

  /**
   * Returns whether the run can go on. An update that the expected side refuses is not sent to the
   * target either, so that the two keep the same graph. {@code whenApplied} gets the expected side.
   */
  boolean update(long line, Update update, Consumer<Backend> whenApplied) {
    if (!run.mayContinue(line)) {
      return false;
    }
    Backend expectedSide = against.at(line);
    Backend judgedSide = target.at(line);
    Answer expected = checkedByProbe(Answer.of(expectedSide, update), expectedSide, update);
    if (expected.lost() || expected.failedWith(ErrorCode.INTERNAL)) {
      // The update may be there in part, so no later answer of that side can be trusted.
      return run.stopAsLost(AGAINST, expected, new AnswerPair(line, update, expected, expected));
    }
    boolean repeated = expected.failedWith(ErrorCode.ALREADY_EXISTS);
    // A like that one side was loaded with is an update for the other, which must still get it.
    if (repeated && diagnosis.isLoadedLike(update, expectedSide)) {
      Answer.of(judgedSide, update);
      return true;
    }
    if (repeated && !anyUpdateApplied) {
      return run.stopAsAlreadyUpdated(AGAINST, expectedSide, line, update);
    }
    if (!expected.answered()) {
      return countRefused(line, update, expected);
    }
    anyUpdateApplied = true;
    if (run.holdsAlready(line, update)) {
      whenApplied.accept(expectedSide);
      return true;
    }
    if (updatesTried.add(update.type())
        && holds(judgedSide, update)
        && !diagnosis.isLoadedLike(update, judgedSide)) {
      return stopAsOneBackend(
          ": the %s on line %s showed in %s before it was sent there"
              .formatted(update.type(), line, TARGET));
    }
    Answer actual = Answer.of(judgedSide, update);
    whenApplied.accept(expectedSide);
    Answer checked =
        run.compares(line, update) ? checkedByProbe(actual, judgedSide, update) : actual;
    return run.judge(new AnswerPair(line, update, expected, checked));
  }

  /** If the data set's files explain the first such refusal, they are named once for all. */
  private boolean countRefused(long line, Update update, Answer expected) {
    SnbException failure = requireNonNull(expected.failure());
    boolean aboutTheData = UpdateAdvice.isAboutTheData(failure);
    if (aboutTheData && !searchedTheFiles) {
      searchedTheFiles = true;
      Optional<String> cause = diagnosis.advice().causeOf(update, failure);
      filesAreAtFault = cause.isPresent();
      cause.ifPresent(
          text ->
              run.doubt(
                  "%s refused the %s on line %s: %s"
                      .formatted(AGAINST, update.type(), line, text)));
    }
    if (!aboutTheData || !filesAreAtFault) {
      return countInconclusive(line, update, expected);
    }
    if (run.compares(line, update)) {
      run.countInconclusive(update);
    }
    return true;
  }

  private static boolean holds(Backend target, Update update) {
    try {
      return new UpdateFinder(target).isApplied(update);
    } catch (RuntimeException e) {
      // If the target is lost, the update itself will tell.
      return false;
    }
  }

  /** No read shows the tags of a forum or a comment, but a backend's own probe does. */
  private static Answer checkedByProbe(Answer answer, Backend backend, Update update) {
    Optional<Presence> found;
    try {
      found = answer.answered() ? new UpdateFinder(backend).probe(update) : Optional.empty();
    } catch (RuntimeException e) {
      // The probe is optional, so its failure is not held against the backend.
      return answer;
    }
    if (found.isEmpty() || UpdateFinder.isWhole(found)) {
      return answer;
    }
    String detail = found.get().detail();
    String failure =
        "it acknowledged the update, but its probe finds it %s%s"
            .formatted(EnumNames.id(found.get().state()), detail.isEmpty() ? "" : ": " + detail);
    return new Answer(null, new InternalException(failure), backend);
  }

  private boolean stopAsOneBackend(String evidence) {
    return run.stopAndDiscard(
        "--target and --against are the same backend%s; give two that are loaded apart"
            .formatted(evidence));
  }

  private boolean countInconclusive(long line, Operation<?> operation, Answer expected) {
    String reason =
        expected.failedWith(ErrorCode.NOT_IMPLEMENTED)
            ? " lacks operations"
            : " failed, so there was nothing to compare with";
    return countInconclusive(AGAINST + reason, line, operation, expected);
  }

  private boolean countInconclusive(
      String reason, long line, Operation<?> operation, Answer expected) {
    if (run.compares(line, operation)) {
      run.countInconclusive(operation);
      String example =
          "line %s, %s: %s".formatted(line, Display.operation(operation), expected.error());
      inconclusive.putIfAbsent(
          reason, new InconclusiveLines(EnumSet.noneOf(OperationType.class), example));
      requireNonNull(inconclusive.get(reason)).types().add(operation.type());
    }
    return true;
  }

  ValidationResult result(long lastLine) {
    inconclusive.forEach(
        (reason, lines) -> {
          String types = lines.types().stream().map(Enum::name).collect(Collectors.joining(", "));
          run.doubt(
              "%s: %s (first on %s); select the other types to compare them alone"
                  .formatted(reason, types, lines.firstLine()));
        });
    return run.result("the run", lastLine);
  }
}
