package io.snbkit.bi.generator;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The reference's answers and row counts for a generated data set. */
public final class ExpectedFiles {
  public static final String FOLDER = "expected";

  private ExpectedFiles() {}

  /** Returns the answers after the first batch, which is the state that an audit validates. */
  public static Path ofFirstBatch(Path root) {
    return results(root, Timeline.dayOf(Timeline.FIRST_BATCH).toString());
  }

  public static Path counts(Path root) {
    return root.resolve(FOLDER).resolve(CountsFile.NAME);
  }

  /** Adds the files for the snapshot and for each day with rows to what the generator wrote. */
  public static void write(Path root, Progress progress) {
    ParameterFiles parameters = ParameterFiles.read(root.resolve(BiGenerator.PARAMETERS));
    TextFiles.createFolder(root.resolve(FOLDER));
    Map<String, Map<RowCount, Long>> counts = new LinkedHashMap<>();
    try (BiDataset data = BiDataset.open(root);
        BiTarget reference = BiTargets.open(BiTargets.EMBEDDED, Map.of(), Duration.ZERO)) {
      reference.load(data, progress);
      counts.put(CountsFile.SNAPSHOT, reference.counts());
      writeAnswers(root, CountsFile.SNAPSHOT, reference, parameters, progress);
      for (LocalDate day : data.days().subList(0, BiGenerator.BATCHES)) {
        reference.apply(data, day);
        counts.put(day.toString(), reference.counts());
        writeAnswers(root, day.toString(), reference, parameters, progress);
      }
    }
    CountsFile.write(counts(root), counts);
  }

  /** A read repeats as it does in LDBC's loops, so that their results can be compared whole. */
  private static void writeAnswers(
      Path root, String state, BiTarget reference, ParameterFiles parameters, Progress progress) {
    reference.precompute();
    Map<Read, String> lines = new HashMap<>();
    StringBuilder text = new StringBuilder();
    long distinct = (long) Variant.values().length * BiGenerator.PARAMETER_ROWS;
    for (Variant variant : Variant.values()) {
      for (Read read : parameters.ofBatch(variant, 0, Variant.EXECUTIONS)) {
        text.append(
            lines.computeIfAbsent(read, one -> ResultsFile.line(reference.read(one).answer())));
        text.append('\n');
      }
      progress.update("Answers for " + state, lines.size(), distinct);
    }
    TextFiles.write(results(root, state), text.toString());
  }

  private static Path results(Path root, String state) {
    return root.resolve(FOLDER).resolve("results-" + state + ".csv");
  }
}
