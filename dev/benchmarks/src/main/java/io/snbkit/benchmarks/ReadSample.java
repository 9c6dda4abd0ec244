package io.snbkit.benchmarks;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Reads of one type that fit a data set. */
public final class ReadSample {
  // There are enough reads that the short ones do not all come from the processor's caches.
  private static final int MOST = 100_000;

  private ReadSample() {}

  /** A complex read has the data set's parameters, and a short one ids drawn from its graph. */
  public static List<Operation<?>> of(Path data, OperationType type) {
    if (type.kind() == OperationType.Kind.COMPLEX_READ) {
      return Dataset.open(data).parameters(type);
    }
    RecordSchema parameters = OperationSchema.of(type).parameters();
    GraphReader reader = new GraphReader(DatasetFolder.find(data));
    List<Long> ids = new ArrayList<>();
    String name = parameters.names().get(0);
    if (name.equals("personId")) {
      reader.readVertices(Vertex.Person.class, person -> ids.add(person.id()));
    } else {
      reader.readVertices(Vertex.Post.class, post -> ids.add(post.id()));
      reader.readVertices(Vertex.Comment.class, comment -> ids.add(comment.id()));
    }
    return new Random(1)
        .ints(MOST, 0, ids.size())
        .<Operation<?>>mapToObj(
            i ->
                OperationSchema.of(type)
                    .bind(Map.of(name, ids.get(i)).entrySet(), (field, id) -> id))
        .toList();
  }
}
