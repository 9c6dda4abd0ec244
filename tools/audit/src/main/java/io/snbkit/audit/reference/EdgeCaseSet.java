package io.snbkit.audit.reference;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.driver.formats.validation.CaseIndex;
import io.snbkit.driver.formats.validation.ValidationFileWriter;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The edge-case graph with the reference engine's answers, once for each semantics. */
public final class EdgeCaseSet {
  /** Tells which fine point each range of lines tests. */
  public static final String CASES = CaseIndex.FILE;

  private EdgeCaseSet() {}

  public static String validationFile(Semantics semantics) {
    return semantics == Semantics.AUDIT ? "validation_params.csv" : "validation_params-spec.csv";
  }

  /** Writes the set of the default seed. */
  public static List<EdgeCaseGraph.Case> write(Path folder, Layout layout, DateStyle dates) {
    return write(folder, layout, dates, EdgeCaseGraph.DEFAULT_SEED);
  }

  /** Writes the set, but refuses a folder that already holds any of its files. */
  public static List<EdgeCaseGraph.Case> write(
      Path folder, Layout layout, DateStyle dates, long seed) {
    Stream.concat(Stream.of(Semantics.values()).map(EdgeCaseSet::validationFile), Stream.of(CASES))
        .map(folder::resolve)
        .forEach(TextFiles::requireAbsent);
    List<EdgeCaseGraph.Case> cases = EdgeCaseGraph.write(folder, layout, dates, seed);
    Dataset dataset = Dataset.open(folder);
    for (Semantics semantics : Semantics.values()) {
      try (Backend engine = EmbeddedBackend.load(dataset, semantics, Progress.NONE)) {
        ValidationFileWriter.write(
            EdgeCaseGraph.operations(cases), engine, folder.resolve(validationFile(semantics)));
      }
    }
    try {
      Files.writeString(folder.resolve(CASES), index(cases).text(seed));
    } catch (IOException e) {
      throw TextFiles.unwritable(folder.resolve(CASES), e);
    }
    return cases;
  }

  private static CaseIndex index(List<EdgeCaseGraph.Case> cases) {
    List<CaseIndex.Entry> entries = new ArrayList<>();
    int line = 0;
    for (EdgeCaseGraph.Case one : cases) {
      int first = line + 1;
      line += one.operations().size();
      entries.add(new CaseIndex.Entry(first, line, one.title()));
    }
    return new CaseIndex(entries);
  }
}
