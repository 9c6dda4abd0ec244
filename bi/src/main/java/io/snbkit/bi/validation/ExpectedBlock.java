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
import java.util.List;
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

  /** Fails each read that the block should have and lacks, so that a cut file cannot pass. */
  void requireCoverage(
      String state, LineSelection selection, @Nullable ParameterFiles parameters, LineJudge judge) {
    List<Read> present = selection.of(lines).stream().map(line -> line.answer().read()).toList();
    for (Variant variant : selection.variants().stream().sorted().toList()) {
      List<Read> own = present.stream().filter(read -> read.variant() == variant).toList();
      if (parameters != null) {
        String problem = file + " has none for this row of the parameter files";
        for (Read read : uncovered(variant, own, selection, parameters)) {
          judge.fail(state, 0, read, Kind.NO_EXPECTED_LINE, problem);
        }
      } else if (own.isEmpty()) {
        AnswerDifference difference =
            AnswerDifference.ofLine(Kind.NO_EXPECTED_LINE, file + " has none of this variant");
        judge.add(new BiMismatch(state, 0, variant, null, difference, null));
      }
    }
  }

  /** Any rows will do, since the place of a variant's cursor depends on how the file was made. */
  private List<Read> uncovered(
      Variant variant, List<Read> present, LineSelection selection, ParameterFiles parameters) {
    int executions = selection.executions().orElse(Variant.EXECUTIONS);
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
