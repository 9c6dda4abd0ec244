package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Everything that a data set's readers deliver, in a form that can be compared. */
final class Contents implements GraphSink {
  private final List<String> elements = new ArrayList<>();
  private boolean verticesAreOver;

  static List<String> of(Path folder) {
    Contents contents = new Contents();
    Dataset dataset = Dataset.open(folder);
    dataset.read(contents, Progress.NONE);
    Collections.sort(contents.elements);
    try (Stream<ScheduledUpdate> updates = dataset.updates()) {
      updates.forEach(update -> contents.elements.add(update.toString()));
    }
    Arrays.stream(OperationType.values())
        .limit(14)
        .forEach(type -> contents.elements.add(dataset.parameters(type).toString()));
    return contents.elements;
  }

  @Override
  public void vertex(Vertex vertex) {
    assertThat(verticesAreOver).isFalse();
    elements.add(vertex.toString());
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    verticesAreOver = true;
    elements.add(relation + " " + sourceId + " " + targetId + " " + value);
  }

  @Override
  public void email(long personId, String address) {
    elements.add("email " + personId + " " + address);
  }

  @Override
  public void language(long personId, String language) {
    elements.add("language " + personId + " " + language);
  }
}
