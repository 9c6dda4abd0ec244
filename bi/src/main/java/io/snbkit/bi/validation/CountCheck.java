package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.validation.WrongCounts.Count;
import io.snbkit.sdk.SnbException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Compares a target's row counts after the load and after each batch. It stops at the first wrong
 * state, since every later one inherits the fault.
 */
final class CountCheck {
  private static final String NOT_COMPARED = "row counts were not compared";

  private final BiValidator plan;
  private final BiTarget target;
  private final ReferenceRun reference;
  private final LineJudge judge;
  private final Set<RowCount> uncounted = EnumSet.noneOf(RowCount.class);
  private final List<String> unknownStates = new ArrayList<>();
  private boolean over;
  private int states;
  private @Nullable WrongCounts wrong;

  CountCheck(BiValidator plan, BiTarget target, ReferenceRun reference, LineJudge judge) {
    this.plan = plan;
    this.target = target;
    this.reference = reference;
    this.judge = judge;
    if (!plan.countsRows) {
      giveUp(judge.limits, NOT_COMPARED);
    } else if (plan.countsFile == null && target.referenceParts().writes()) {
      String reason = ", since the writes are the reference's own; give a counts.csv with --counts";
      giveUp(judge.limits, NOT_COMPARED + reason);
    } else if (plan.countsFile == null && plan.reference == null) {
      giveUp(judge.limits, NOT_COMPARED + "; give a counts.csv with --counts");
    }
  }

  private void giveUp(List<String> remarks, String reason) {
    over = true;
    remarks.add(reason);
  }

  void check(int batches, String state) {
    if (over) {
      return;
    }
    Map<RowCount, Long> inFile = plan.counts.get(state);
    if (plan.countsFile != null && inFile == null) {
      unknownStates.add(state);
      return;
    }
    try {
      Map<RowCount, Long> actual = target.counts();
      if (actual.isEmpty()) {
        giveUp(judge.limits, NOT_COMPARED + ", since the target has no query 'count'");
      } else {
        compare(batches, state, inFile == null ? reference.counts(batches) : inFile, actual);
      }
    } catch (SnbException e) {
      if (TargetRun.endsTheRun(e)) {
        throw e;
      }
      giveUp(
          judge.doubts,
          "%s %s or later, and --no-counts leaves them out: %s"
              .formatted(NOT_COMPARED, BiMismatch.when(state), e.getMessage()));
    }
  }

  private void compare(
      int batches, String state, Map<RowCount, Long> expected, Map<RowCount, Long> actual) {
    states++;
    List<Count> differing = new ArrayList<>();
    for (RowCount what : RowCount.values()) {
      Long wanted = expected.get(what);
      Long found = actual.get(what);
      if (wanted == null || found == null) {
        uncounted.add(what);
      } else if (!wanted.equals(found)) {
        differing.add(new Count(what, wanted, found));
      }
    }
    if (!differing.isEmpty()) {
      over = true;
      // The diagnosis reads the day's files, and the fault stands even if that is cut short.
      wrong = new WrongCounts(state, differing, "");
      wrong = new WrongCounts(state, differing, cause(batches, differing));
    }
  }

  private String cause(int batches, List<Count> differing) {
    if (!unknownStates.isEmpty()) {
      return "the cause may lie earlier, since not every state before this one was compared";
    }
    return batches == 0
        ? CountDiagnosis.ofLoad(differing)
        : new CountDiagnosis(plan.data, plan.data.days().get(batches - 1), differing, uncounted)
            .cause();
  }

  /** Adds to the result what was not compared, and whose counts a wrong state was held to. */
  void finish() {
    if (wrong != null) {
      judge.hints.add(
          "the expected row counts are those of "
              + Objects.toString(plan.countsFile, "the reference"));
    }
    if (!uncounted.isEmpty()) {
      String labels = uncounted.stream().map(RowCount::label).collect(Collectors.joining(", "));
      judge.limits.add("the target does not count " + labels);
    }
    if (!unknownStates.isEmpty()) {
      judge.limits.add(
          "%s in %s states that %s lacks, the first being %s"
              .formatted(
                  NOT_COMPARED, unknownStates.size(), plan.countsFile, unknownStates.get(0)));
    }
  }

  int states() {
    return states;
  }

  @Nullable WrongCounts wrong() {
    return wrong;
  }
}
