package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * A freshly loaded graph as bytes, column by column, so that a restart copies arrays and looks up
 * no id. Section 0 holds the numbers of vertices, and each further one a column.
 *
 * <p>The stored format depends on the order of {@link #kinds}, of each kind's columns, and on what
 * each column writes. It holds neither the id indexes nor the {@link DerivedEdges}.
 */
public final class GraphImage {
  /** Takes the chunks, ordered by section and then by chunk number. */
  public interface Target {
    void put(int section, int chunk, byte[] bytes);
  }

  /** Returns the stored chunks, to several threads at once. */
  public interface Source {
    byte[] get(int section, int chunk);
  }

  private GraphImage() {}

  private static List<Vertices> kinds(Graph graph) {
    return List.of(
        graph.messages,
        graph.persons,
        graph.forums,
        graph.tags,
        graph.tagClasses,
        graph.organisations,
        graph.places);
  }

  /** Assumes that the graph has had no update. */
  public static void save(Graph graph, Target target, Progress progress) {
    int sections = kinds(graph).stream().mapToInt(kind -> kind.storedColumns().size()).sum();
    int section = 0;
    save(target, section, out -> kinds(graph).forEach(kind -> out.putInt(kind.count())));
    for (Vertices kind : kinds(graph)) {
      for (Column column : kind.storedColumns()) {
        save(target, ++section, out -> column.save(out, kind.count()));
        progress.update("Writing the graph", section, sections);
      }
    }
  }

  private static void save(Target target, int section, Consumer<ChunkWriter> contents) {
    AtomicInteger chunks = new AtomicInteger();
    ChunkWriter out =
        new ChunkWriter(bytes -> target.put(section, chunks.getAndIncrement(), bytes));
    contents.accept(out);
    out.flush();
  }

  /** Fills an empty graph, on every core. */
  public static void restore(Graph graph, Source source, Progress progress) {
    ChunkReader counts = new ChunkReader(chunk -> source.get(0, chunk));
    List<Runnable> sections = new ArrayList<>();
    for (Vertices kind : kinds(graph)) {
      int rows = counts.getInt();
      for (Column column : kind.storedColumns()) {
        int section = sections.size() + 1;
        sections.add(
            () -> column.restore(new ChunkReader(chunk -> source.get(section, chunk)), rows));
      }
    }
    TrackedTasks.run("Reading the graph", progress, sections);
    kinds(graph).forEach(Vertices::restored);
  }
}
