package io.snbkit.audit.reference;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The edge-case set of one seed, with what the reference engine answers to each line. */
record PlayedSet(List<Line> lines) {
  /** {@code mustChange} tells that the case expects the last update to have changed the answer. */
  record Line(String title, Operation<?> operation, Object answer, boolean mustChange) {}

  static PlayedSet of(long seed, Path parent) {
    Path folder = parent.resolve("seed" + seed);
    List<EdgeCaseGraph.Case> cases =
        EdgeCaseGraph.write(folder, Layout.COMPOSITE, DateStyle.MILLIS, seed);
    List<Line> lines = new ArrayList<>();
    try (Backend engine =
        EmbeddedBackend.load(Dataset.open(folder), Semantics.AUDIT, Progress.NONE)) {
      for (EdgeCaseGraph.Case one : cases) {
        for (int i = 0; i < one.operations().size(); i++) {
          Operation<?> operation = one.operations().get(i);
          lines.add(
              new Line(
                  one.title(), operation, engine.execute(operation), one.changed().contains(i)));
        }
      }
    }
    return new PlayedSet(lines);
  }
}
