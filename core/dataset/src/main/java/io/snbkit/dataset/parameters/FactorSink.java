package io.snbkit.dataset.parameters;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gathers a graph's vertices, numbers them when the first edge comes, and then takes the edges. */
final class FactorSink implements GraphSink {
  private static final String STEP = "Reading vertices and edges";
  private static final int PROGRESS_EVERY = 1 << 14;

  private final Progress progress;
  private VertexCollector vertices = new VertexCollector();
  private @Nullable EdgeCollector edges;
  private long elements;

  FactorSink(Progress progress) {
    this.progress = progress;
  }

  @Override
  public void vertex(Vertex vertex) {
    vertices.add(vertex);
    count();
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    edges().add(relation, sourceId, targetId, value);
    count();
  }

  @Override
  public void email(long personId, String address) {}

  @Override
  public void language(long personId, String language) {}

  private void count() {
    if (++elements % PROGRESS_EVERY == 0) {
      progress.update(STEP, elements, Progress.UNKNOWN);
    }
  }

  private EdgeCollector edges() {
    if (edges == null) {
      edges = new EdgeCollector(vertices);
      // This frees the messages' ids and days in the files' order, which take much memory.
      vertices = new VertexCollector();
    }
    return edges;
  }

  GraphFactors finish(Path folder) {
    progress.update(STEP, elements, elements);
    return edges().finish(folder, progress);
  }
}
