package io.snbkit.validation.report;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.RunListener;
import io.snbkit.validation.ValidationResult;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Prints the mismatches of one run as they occur. An error is printed for its first line only, and
 * {@link #finish} lists the others.
 */
public final class MismatchPrinter implements RunListener {
  private static final int MISMATCHES_PRINTED = 100;
  private static final int LINES_LISTED = 8;

  private final Consumer<String> out;
  private final Consumer<String> notices;
  private final boolean whole;
  private final Set<String> printedErrors = new HashSet<>();
  private final Set<KnownDifference> explained = EnumSet.noneOf(KnownDifference.class);
  private final Set<Long> namedLines = new HashSet<>();
  private long printed;
  private long pastTheLimit;

  /** With {@code whole}, every mismatch is printed, and with all the rows of both sides. */
  public MismatchPrinter(Consumer<String> out, Consumer<String> notices, boolean whole) {
    this.out = out;
    this.notices = notices;
    this.whole = whole;
  }

  @Override
  public void mismatch(Mismatch mismatch, List<?> expectedRows, List<?> actualRows) {
    String error = EqualErrors.key(mismatch).orElse(null);
    if (!whole && error != null && printedErrors.contains(error)) {
      return;
    }
    if (!whole && printed >= MISMATCHES_PRINTED) {
      pastTheLimit++;
      return;
    }
    printed++;
    if (error != null) {
      printedErrors.add(error);
    }
    if (!mismatch.knownDifferences().isEmpty()) {
      namedLines.add(mismatch.line());
    }
    out.accept(MismatchText.of(mismatch, explained::add));
    if (whole) {
      RowsSideBySide.of(mismatch.operation().type(), expectedRows, actualRows).forEach(out);
    }
  }

  @Override
  public void cause(DataCause cause) {
    out.accept(MismatchText.of(cause));
    out.accept("");
  }

  @Override
  public void notice(String text) {
    notices.accept(text);
  }

  /**
   * Prints what only the whole run shows: the groups, and the names that had to wait for its end.
   */
  public void finish(ValidationResult result) {
    if (printed == 0) {
      return;
    }
    List<Mismatch> all = result.unexplainedMismatches();
    if (result.mismatches().isEmpty()) {
      out.accept("The mismatches above do not count, for the reason below.");
    } else if (pastTheLimit > 0) {
      out.accept("... and " + pastTheLimit + " more; --json FILE lists them all");
    }
    out.accept("");
    List<String> groups = new ArrayList<>();
    for (EqualErrors group : EqualErrors.among(all).stream().limit(MISMATCHES_PRINTED).toList()) {
      boolean follow = group.mismatches().get(0).failedUpdate().isPresent();
      String remark = follow ? "the same error after a failed update" : "the same error";
      groups.add(heading(group.mismatches(), remark) + "\n  " + group.error());
    }
    for (boolean certain : List.of(true, false)) {
      List<Mismatch> following = among(all, one -> follows(one, certain));
      if (!following.isEmpty()) {
        String cause = certain ? "the cause" : "a possible cause";
        groups.add(heading(following, "an earlier failed update as " + cause));
      }
    }
    for (KnownDifference known : result.knownDifferences().keySet()) {
      List<Mismatch> named = among(all, one -> one.knownDifferences().contains(known));
      if (!named.stream().map(Mismatch::line).allMatch(namedLines::contains)) {
        groups.add(heading(named, "a known cause") + "\n  " + MismatchText.of(known));
      }
    }
    if (result.dataCauses().isEmpty()) {
      DateShifts.among(all).forEach((shift, group) -> groups.add(heading(group, shift)));
    }
    groups.forEach(out);
    if (!groups.isEmpty()) {
      out.accept("");
    }
  }

  private static boolean follows(Mismatch mismatch, boolean certain) {
    return mismatch.failedUpdate().filter(update -> update.certain() == certain).isPresent();
  }

  private static List<Mismatch> among(List<Mismatch> all, Predicate<Mismatch> fits) {
    return all.stream().filter(fits).toList();
  }

  private static String heading(List<Mismatch> group, String inCommon) {
    Set<OperationType> types =
        group.stream().map(one -> one.operation().type()).collect(Collectors.toSet());
    String lines =
        group.stream()
            .limit(LINES_LISTED)
            .map(one -> Long.toString(one.line()))
            .collect(Collectors.joining(",", "", group.size() > LINES_LISTED ? ",..." : ""));
    String count = group.size() == 1 ? "1 line" : group.size() + " lines";
    return "%s of %s with %s: %s".formatted(count, Figures.names(types), inCommon, lines);
  }
}
