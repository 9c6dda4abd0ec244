package io.snbkit.cli;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A graph in a form that can be compared. */
final class GraphElements implements GraphSink {
  private final List<Object> elements = new ArrayList<>();

  static List<Object> of(Consumer<GraphSink> source) {
    GraphElements sink = new GraphElements();
    source.accept(sink);
    return sink.elements;
  }

  @Override
  public void vertex(Vertex vertex) {
    elements.add(vertex);
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    elements.add(List.of(relation, sourceId, targetId, value));
  }

  @Override
  public void email(long personId, String address) {
    elements.add(List.of("email", personId, address));
  }

  @Override
  public void language(long personId, String language) {
    elements.add(List.of("language", personId, language));
  }
}
