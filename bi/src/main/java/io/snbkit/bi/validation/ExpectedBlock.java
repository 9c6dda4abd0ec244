package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a file expects of one state of the graph.
 *
 * @param batches how many batches lead to that state
 * @param index the block's place in its file, from 0
 */
record ExpectedBlock(Path file, int batches, int index, List<Line> lines) {
  static List<Line> linesOf(Path file) {
    List<Line> lines = ResultsFile.lines(file);
    if (lines.isEmpty()) {
      throw new InvalidArgumentException(
          file + " is empty, so nothing could be checked; give a results.csv with answers");
    }
    return lines;
  }

  /**
   * Fails what the block should have and lacks, so that a cut file cannot pass. A run executes each
   * variant equally often, so a short run is told from a cut file by its even numbers of lines.
   */
  void requireCoverage(
      String state, LineSelection selection, @Nullable ParameterFiles parameters, LineJudge judge) {
    Map<Variant, List<Read>> present =
        lines.stream()
            .map(line -> line.answer().read())
            .collect(Collectors.groupingBy(Read::variant));
    List<Integer> sizes = present.values().stream().map(List::size).toList();
    int executions =
        selection.executions().orElse(Math.min(Collections.max(sizes), Variant.EXECUTIONS));
    // A file with one line for each row of the parameter files is as uneven as they are.
    boolean mustBeEven =
        parameters == null
            || present.entrySet().stream()
                .anyMatch(own -> own.getValue().size() > parameters.all(own.getKey()).size());
    int usual = mostCommon(sizes);
    for (Variant variant : selection.variants().stream().sorted().toList()) {
      List<Read> own = present.getOrDefault(variant, List.of());
      List<Read> uncovered =
          parameters == null ? List.of() : uncovered(variant, own, executions, parameters);
      for (Read read : uncovered) {
        String problem = file + " has none for this row of the parameter files";
        judge.fail(state, 0, read, Kind.NO_EXPECTED_LINE, problem);
      }
      if (uncovered.isEmpty()
          && mustBeEven
          && own.size() < Math.min(usual, selection.executions().orElse(usual))) {
        String problem =
            "%s has %s of this variant, and %s of others".formatted(file, own.size(), usual);
        AnswerDifference difference = AnswerDifference.ofLine(Kind.NO_EXPECTED_LINE, problem);
        judge.add(new BiMismatch(state, 0, variant, null, difference, null));
      }
    }
    if (parameters != null
        && selection.executions().isEmpty()
        && executions < Variant.EXECUTIONS
        && selection.variants().stream().anyMatch(one -> parameters.all(one).size() > executions)) {
      judge.limits.add(
          "the expected file covers only %s of each variant's rows of parameters"
              .formatted(executions));
    }
  }

  private static int mostCommon(List<Integer> sizes) {
    return Collections.max(
        sizes,
        Comparator.<Integer>comparingInt(size -> Collections.frequency(sizes, size))
            .thenComparing(Comparator.naturalOrder()));
  }

  /** Any rows will do, since the place of a variant's cursor depends on how the file was made. */
  private List<Read> uncovered(
      Variant variant, List<Read> present, int executions, ParameterFiles parameters) {
    List<Read> rows = parameters.all(variant);
    List<Read> unused = new ArrayList<>(rows);
    present.forEach(unused::remove);
    int lacking = Math.min(executions, rows.size()) - (rows.size() - unused.size());
    List<Read> uncovered = new ArrayList<>();
    for (Read read : parameters.ofBatch(variant, index, executions)) {
      if (uncovered.size() < lacking && unused.remove(read)) {
        uncovered.add(read);
      }
    }
    return uncovered;
  }
}
