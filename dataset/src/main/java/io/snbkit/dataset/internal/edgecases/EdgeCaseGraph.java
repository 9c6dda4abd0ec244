package io.snbkit.dataset.internal.edgecases;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.internal.DatasetWriter;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.List;

/** Writes the edge-case graph, and tells what to ask of it. It holds no answers. */
public final class EdgeCaseGraph {
  /** Reads and updates that show one fine point. */
  public record Case(String title, List<Operation<?>> operations) {}

  private EdgeCaseGraph() {}

  /** Returns the cases in the order to run them. Their updates are those of the streams. */
  public static List<Case> write(Path folder, Layout layout, DateStyle dates) {
    Sketch sketch = new Sketch();
    new PersonCases(sketch).add();
    new PathCases(sketch).add();
    new MessageCases(sketch).add();
    new ThreadCases(sketch).add();
    new TagCases(sketch).add();
    new Crowd(sketch).add();
    Tangle tangle = new Tangle(sketch);
    tangle.addLoadedPart();
    UpdateCases updates = new UpdateCases(sketch);
    sketch.startUpdates();
    updates.add();
    tangle.addUpdates();

    List<Case> cases = sketch.cases();
    try (DatasetWriter writer = new DatasetWriter(folder, layout, dates)) {
      Backdrop.write(writer);
      sketch.write(writer);
      for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
        writer.parameters(
            operations(cases).stream().filter(read -> read.type() == type).distinct().toList());
      }
    }
    return cases;
  }

  public static List<Operation<?>> operations(List<Case> cases) {
    return cases.stream().flatMap(one -> one.operations().stream()).toList();
  }
}
