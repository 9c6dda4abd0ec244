package io.snbkit.bi.validation;

import static io.snbkit.bi.validation.LineSelection.variantOf;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.ResultsFile.Contents;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.bi.validation.BiValidation.Coverage;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Compares two results files. Lines are paired by their variant and parameters, and not by their
 * position, so that a missing line spoils no other.
 */
public final class ResultsComparison {
  private static final int DAMAGED_LINES_NAMED = 3;

  private final LineJudge judge;
  private final Path actualFile;

  /** The actual line for each expected one, by the latter's number. */
  private final Map<Long, Line> partners = new HashMap<>();

  /** The actual lines that have no partner yet, by their numbers. */
  private final Map<Long, Line> unpaired = new LinkedHashMap<>();

  private ResultsComparison(LineJudge judge, Path actualFile) {
    this.judge = judge;
    this.actualFile = actualFile;
  }

  /**
   * Refuses an expected file that is empty or damaged. Such an actual file fails.
   *
   * @param batches how many of each file's blocks of answers count; without it, all of them
   */
  public static BiValidation of(
      Path expectedFile,
      Path actualFile,
      LineSelection selection,
      OptionalInt batches,
      Consumer<BiMismatch> listener) {
    LineJudge judge = new LineJudge(selection, listener);
    List<List<Line>> expected = LineSelection.blocks(ExpectedBlock.linesOf(expectedFile));
    if (batches.orElse(0) > expected.size()) {
      throw new InvalidArgumentException(
          "with --actual, --batches counts the blocks of answers, and %s has %s; leave it out"
              .formatted(expectedFile, expected.size()));
    }
    Contents actual = ResultsFile.salvage(actualFile);
    List<List<Line>> found = LineSelection.blocks(actual.lines());
    int blocks = Math.max(expected.size(), found.size());
    int compared = batches.orElse(blocks);
    ResultsComparison comparison = new ResultsComparison(judge, actualFile);
    comparison.compare(
        selected(expected, compared, selection), selected(found, compared, selection));
    comparison.explain(actual);
    if (compared < blocks) {
      judge.limits.add("only the first %s of %s blocks of answers".formatted(compared, blocks));
    } else if (expected.size() != found.size() && !actual.lines().isEmpty()) {
      judge.hints.add(
          "the files have the answers of %s and %s batches; --batches %s leaves out the later ones"
              .formatted(expected.size(), found.size(), Math.min(expected.size(), found.size())));
    }

    List<Variant> absent = judge.variants(Coverage.NONE::equals);
    if (!absent.isEmpty()) {
      (selection.hasAllVariants() ? judge.limits : judge.doubts)
          .add("neither file has a line of " + LineSelection.names(absent));
    }
    judge.limits.add("row counts were not compared, since results files have none");
    long stray = Math.max(0, actual.damage().size() - judge.count(Kind.MISSING_LINE));
    return judge.result((int) stray, null);
  }

  private static List<Line> selected(List<List<Line>> blocks, int most, LineSelection selection) {
    return blocks.stream().limit(most).flatMap(block -> selection.of(block).stream()).toList();
  }

  private void compare(List<Line> expected, List<Line> actual) {
    actual.forEach(line -> unpaired.put(line.number(), line));
    Map<Read, List<Line>> actualByRead = byRead(actual);
    byRead(expected).forEach((read, own) -> pair(own, actualByRead.getOrDefault(read, List.of())));
    for (Line line : expected) {
      Line partner = partners.get(line.number());
      if (partner == null) {
        failUnanswered(line);
      } else {
        judge.compare("", line, partner.answer());
      }
    }
    for (Line line : unpaired.values()) {
      String problem = "line %s of %s is not expected".formatted(line.number(), actualFile);
      judge.fail("", 0, line.answer().read(), Kind.EXTRA_LINE, problem);
    }
  }

  private static Map<Read, List<Line>> byRead(List<Line> lines) {
    return lines.stream().collect(Collectors.groupingBy(line -> line.answer().read()));
  }

  /**
   * Pairs the executions of one read in their order. Where a side has more of them, it skips a line
   * whose neighbour fits better, since a read's answer changes from batch to batch.
   */
  private void pair(List<Line> expected, List<Line> actual) {
    int e = 0;
    int a = 0;
    while (e < expected.size() && a < actual.size()) {
      int spare = (expected.size() - e) - (actual.size() - a);
      if (spare != 0 && !agree(expected.get(e), actual.get(a))) {
        if (spare > 0 && agree(expected.get(e + 1), actual.get(a))) {
          e++;
        } else if (spare < 0 && agree(expected.get(e), actual.get(a + 1))) {
          a++;
        }
      }
      Line partner = actual.get(a++);
      partners.put(expected.get(e++).number(), partner);
      unpaired.remove(partner.number());
    }
  }

  private static boolean agree(Line expected, Line actual) {
    return RowComparison.of(expected.answer(), actual.answer()).isEmpty();
  }

  private void failUnanswered(Line line) {
    Read read = line.answer().read();
    Optional<Line> other =
        unpaired.values().stream().filter(one -> variantOf(one) == read.variant()).findFirst();
    if (other.isEmpty()) {
      judge.fail("", line.number(), read, Kind.MISSING_LINE, actualFile + " does not have it");
      return;
    }
    unpaired.remove(other.get().number());
    String problem =
        "line %s of %s has %s instead"
            .formatted(
                other.get().number(),
                actualFile,
                BiMismatch.parameters(other.get().answer().read()));
    judge.fail("", line.number(), read, Kind.OTHER_PARAMETERS, problem);
  }

  private void explain(Contents actual) {
    List<String> damage = actual.damage();
    damage.stream().limit(DAMAGED_LINES_NAMED).forEach(judge.faults::add);
    if (damage.size() > DAMAGED_LINES_NAMED) {
      judge.faults.add("%s has %s damaged lines in all".formatted(actualFile, damage.size()));
    }
    if (damage.isEmpty() && actual.lines().isEmpty()) {
      judge.faults.add(actualFile + " is empty");
    }
    if (judge.count(Kind.OTHER_PARAMETERS) > 1) {
      judge.hints.add("the two runs had other parameters; give both the same parameter files");
    }
    if (judge.isMostlyWrong()) {
      judge.hints.add(
          "most variants differ, so check that both runs had the same data and the same batches");
    }
  }
}
