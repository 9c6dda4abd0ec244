package io.snbkit.bi.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.TableSet;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One pass of a target through the load and the batches, with the checks after each. */
final class TargetRun {
  private static final Pattern STATE_IN_A_NAME =
      Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}|" + CountsFile.SNAPSHOT);

  private final BiValidator plan;
  private final BiTarget target;
  private final Progress progress;
  private final Set<BiQuery> implemented;
  private final LineJudge judge;
  private final ReferenceRun reference;
  private final CountCheck counts;
  private int applied;

  TargetRun(BiValidator plan, BiTarget target, Progress progress) {
    this.plan = plan;
    this.target = target;
    this.progress = progress;
    implemented = target.implemented();
    judge = new LineJudge(plan.selection, plan.mismatchListener);
    judge.limits.addAll(plan.limits);
    reference = new ReferenceRun(plan, progress);
    counts = new CountCheck(plan, target, reference, judge);
  }

  BiValidation run() {
    if (plan.lastBatch > 0) {
      target.requireBatches(plan.data);
    }
    for (ExpectedBlock block : plan.blocks) {
      block.requireCoverage(state(block.batches()), plan.selection, plan.parameters, judge);
    }
    try (reference) {
      if (load()) {
        goThroughBatches();
      }
    }
    if (stopsEarly()) {
      judge.limits.add("stopped at the first failure");
    }
    counts.finish();
    addHints();
    boolean againstReference = !plan.referenceStates.isEmpty();
    List<Variant> selfCompared = againstReference ? noteSelfComparison() : List.of();
    return judge.result(
        0,
        new BiValidation.OnTarget(
            applied, againstReference, selfCompared, counts.states(), counts.wrong()));
  }

  /** Says which of the checked variants ran the reference's own statements, and returns them. */
  private List<Variant> noteSelfComparison() {
    BiTarget.ReferenceParts shared = target.referenceParts();
    List<Variant> checked = judge.variants(lines -> lines.checked() > 0);
    List<Variant> same =
        checked.stream().filter(variant -> shared.reads().contains(variant.query())).toList();
    if (same.isEmpty()) {
      return same;
    }
    if (same.equals(checked) && shared.writes()) {
      judge.doubts.add(
          "the target runs the reference's own statements on DuckDB, so they were compared with"
              + " themselves; give --expected FILE, or a project with queries of its own");
    } else {
      List<Variant> own = checked.stream().filter(variant -> !same.contains(variant)).toList();
      judge.limits.add(
          "all checked reads%s are the reference's own, and were compared with themselves"
              .formatted(own.isEmpty() ? "" : " but " + LineSelection.names(own)));
    }
    return same;
  }

  private String state(int batches) {
    return batches == 0 ? CountsFile.SNAPSHOT : plan.data.days().get(batches - 1).toString();
  }

  private boolean stopsEarly() {
    return plan.failFast && hasFailed();
  }

  private boolean hasFailed() {
    return judge.hasMismatch() || counts.wrong() != null;
  }

  private boolean load() {
    try {
      target.load(plan.data, progress);
      return true;
    } catch (SnbException e) {
      if (!Thread.currentThread().isInterrupted()) {
        throw e;
      }
      judge.doubts.add("the run was interrupted during the load");
      return false;
    }
  }

  private void goThroughBatches() {
    try {
      while (check() && applied < plan.lastBatch && !stopsEarly()) {
        progress.update("Batches", applied, plan.lastBatch);
        if (!apply(plan.data.days().get(applied))) {
          break;
        }
        applied++;
      }
      progress.update("Batches", applied, applied);
    } catch (SnbException e) {
      if (Thread.currentThread().isInterrupted()) {
        judge.doubts.add("the run was interrupted");
      } else if (e.code() == ErrorCode.INVALID_ARGUMENT && !hasFailed()) {
        throw e;
      } else {
        judge.doubts.add(e.getMessage());
      }
    }
  }

  /** Returns false if the target refuses the batch. */
  private boolean apply(LocalDate day) {
    Optional<String> fault = write("a batch", () -> target.apply(plan.data, day));
    if (fault.isPresent()) {
      // A damaged file is no fault of the target's, and reading it here names the line.
      for (TableSet files : List.of(plan.data.inserts(day), plan.data.deletes(day))) {
        Stream.of(BiTable.values())
            .filter(files::has)
            .forEach(table -> files.readRows(table, row -> {}));
      }
      judge.faults.add(fault.get());
    }
    return fault.isEmpty();
  }

  /** Returns the step's fault, if any. A failure that says nothing about the queries is thrown. */
  private static Optional<String> write(String step, Runnable call) {
    try {
      Futures.requireNotInterrupted();
      call.run();
      return Optional.empty();
    } catch (SnbException e) {
      String problem = "%s failed, which ended the run: %s".formatted(step, e.getMessage());
      if (endsTheRun(e) || BiTargets.timedOut(e) || e.code() == ErrorCode.NOT_IMPLEMENTED) {
        throw e.code().exception(problem, e);
      }
      return Optional.of(problem);
    }
  }

  /** Tells whether the user has stopped the run, or the database has gone. */
  static boolean endsTheRun(SnbException failure) {
    return Thread.currentThread().isInterrupted()
        || (!BiTargets.timedOut(failure)
            && Set.of(ErrorCode.UNAVAILABLE, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.UNAUTHENTICATED)
                .contains(failure.code()));
  }

  /** Checks the current state, and returns false if the run cannot go on. */
  private boolean check() {
    String state = state(applied);
    counts.check(applied, state);
    List<ExpectedBlock> due = plan.blocks.stream().filter(one -> one.batches() == applied).toList();
    boolean asksReference = plan.referenceStates.contains(applied);
    if (stopsEarly() || (applied == 0 && due.isEmpty() && !asksReference)) {
      return true;
    }
    Optional<String> fault =
        write("a precomputation " + BiMismatch.when(state), target::precompute);
    if (fault.isPresent()) {
      judge.faults.add(fault.get());
      return false;
    }
    String step = "Reads " + BiMismatch.when(state);
    for (ExpectedBlock block : due) {
      List<Line> lines = plan.selection.of(block.lines());
      for (int i = 0; i < lines.size() && !stopsEarly(); i++) {
        Line line = lines.get(i);
        ask(state, line.number(), line.answer().read())
            .ifPresent(answer -> judge.compare(state, line, answer));
        progress.update(step, i + 1, lines.size());
      }
    }
    List<Read> reads = asksReference ? readsOfReference() : List.of();
    for (int i = 0; i < reads.size() && !stopsEarly(); i++) {
      Optional<Answer> answer = ask(state, i + 1, reads.get(i));
      if (answer.isPresent()) {
        judge.compare(state, new Line(i + 1, reference.read(applied, reads.get(i))), answer.get());
      }
      progress.update(step, i + 1, reads.size());
    }
    return true;
  }

  private List<Read> readsOfReference() {
    ParameterFiles parameters = requireNonNull(plan.parameters, "the reference needs parameters");
    int executions = plan.selection.executions().orElse(Variant.EXECUTIONS);
    return plan.selection.variants().stream()
        .sorted()
        .flatMap(variant -> parameters.ofBatch(variant, 0, executions).stream())
        .toList();
  }

  /** Returns the target's answer, or records why it has none. */
  private Optional<Answer> ask(String state, long line, Read read) {
    Futures.requireNotInterrupted();
    if (!implemented.contains(read.variant().query())) {
      judge.notImplemented(read.variant());
      return Optional.empty();
    }
    try {
      Answer answer = target.read(read).answer();
      plan.answerListener.accept(answer);
      return Optional.of(answer);
    } catch (SnbException e) {
      if (endsTheRun(e)) {
        String problem = "the run ended at line %s, %s: %s";
        throw e.code().exception(problem.formatted(line, read.variant(), e.getMessage()), e);
      }
      if (e.code() == ErrorCode.NOT_IMPLEMENTED) {
        judge.notImplemented(read.variant());
      } else {
        judge.fail(state, line, read, Kind.ERROR, e.getMessage());
      }
      return Optional.empty();
    }
  }

  private void addHints() {
    if (judge.count(Kind.NO_EXPECTED_LINE) > 0) {
      judge.hints.add(
          "the expected file is cut off, or was made with other parameters; if it is meant to be"
              + " short, narrow the run with --executions N or --only");
    }
    if (judge.variantsWithWrongRows() == 0 || plan.blocks.isEmpty()) {
      return;
    }
    List<String> otherStates =
        plan.blocks.stream().flatMap(block -> otherStateInName(block).stream()).toList();
    judge.hints.addAll(otherStates);
    if (otherStates.isEmpty() && judge.isMostlyWrong()) {
      judge.hints.add(
          "most variants differ, so check that the expected answers are of this data, and of the"
              + " graph %s (--batches %s)"
                  .formatted(BiMismatch.when(state(plan.lastBatch)), plan.lastBatch));
    }
  }

  private Optional<String> otherStateInName(ExpectedBlock block) {
    Matcher named = STATE_IN_A_NAME.matcher(String.valueOf(block.file().getFileName()));
    if (block.index() > 0 || !named.find() || named.group().equals(state(block.batches()))) {
      return Optional.empty();
    }
    String remedy =
        IntStream.rangeClosed(0, plan.data.days().size())
            .filter(batches -> state(batches).equals(named.group()))
            .mapToObj(batches -> "try --batches " + batches)
            .findFirst()
            .orElse("the data has no batch of that day");
    return Optional.of(
        "the expected file's name says %s, but its answers were checked %s; %s"
            .formatted(named.group(), BiMismatch.when(state(block.batches())), remedy));
  }
}
