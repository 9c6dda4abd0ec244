package io.snbkit.dataset.verification;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.util.Optional;

/**
 * Lets a {@link LoadCheck} count and sample the files while a loader reads them, which spares it a
 * pass of its own. A loader that reads the files in another way, or only in part, spares nothing.
 */
public final class SharedReading {
  private final Dataset dataset;
  private volatile Optional<GraphCensus> census = Optional.empty();

  private record Both(GraphCensus census, GraphSink loader) implements GraphSink {
    @Override
    public void vertex(Vertex vertex) {
      census.vertex(vertex);
      loader.vertex(vertex);
    }

    @Override
    public void edge(Relation relation, long sourceId, long targetId, long value) {
      census.edge(relation, sourceId, targetId, value);
      loader.edge(relation, sourceId, targetId, value);
    }

    @Override
    public void email(long personId, String address) {
      census.email(personId, address);
      loader.email(personId, address);
    }

    @Override
    public void language(long personId, String language) {
      census.language(personId, language);
      loader.language(personId, language);
    }
  }

  public SharedReading(Dataset dataset) {
    this.dataset = dataset;
  }

  /** Returns the data set that the loader must be given. */
  public Dataset forLoader() {
    return dataset.withReader(
        (sink, progress) -> {
          GraphCensus taken = new GraphCensus();
          dataset.read(new Both(taken, sink), taken.following(progress));
          census = Optional.of(taken);
        });
  }

  Dataset dataset() {
    return dataset;
  }

  Optional<GraphCensus> census() {
    return census;
  }
}
