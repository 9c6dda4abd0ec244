package io.snbkit.dataset.edgecases;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.List;

/** Writes the edge-case graph, and tells what to ask of it. It holds no answers. */
public final class EdgeCaseGraph {
  /**
   * Reads and updates that show one fine point.
   *
   * @param changed the positions of the reads that were also asked just before the last update, and
   *     that it must have given another answer
   */
  public record Case(String title, List<Operation<?>> operations, List<Integer> changed) {}

  /** The seed of the set that is written when none is given. */
  public static final long DEFAULT_SEED = 1;

  private EdgeCaseGraph() {}

  public static List<Case> write(Path folder, Layout layout, DateStyle dates) {
    return write(folder, layout, dates, DEFAULT_SEED);
  }

  /** Returns the cases in the order to run them. Their updates are the rows of the streams. */
  public static List<Case> write(Path folder, Layout layout, DateStyle dates, long seed) {
    GraphBuilder graph = new GraphBuilder(seed);
    new PersonCases(graph).add();
    new PathCases(graph).add();
    new MessageCases(graph).add();
    new ThreadCases(graph).add();
    new TagCases(graph).add();
    new CrowdCases(graph).add();
    new LookalikeCases(graph).add();
    TextCases texts = new TextCases(graph);
    NumberCases numbers = new NumberCases(graph);
    SizeCases sizes = new SizeCases(graph);
    ListCases lists = new ListCases(graph);
    DateCases calendar = new DateCases(graph);
    RandomCases random = new RandomCases(graph);
    random.addLoadedPart();
    UpdateCases updates = new UpdateCases(graph);
    StaleFriendCases friends = new StaleFriendCases(graph);
    StalePathCases paths = new StalePathCases(graph);
    StaleLimitCases limits = new StaleLimitCases(graph);
    StaleMessageCases loadedCircle = StaleMessageCases.loaded(graph);
    graph.startUpdates();
    updates.add();
    friends.add();
    paths.add();
    limits.add();
    loadedCircle.add();
    StaleMessageCases.inserted(graph).add();
    random.addUpdates();
    texts.addUpdates();
    numbers.addUpdates();
    sizes.addUpdates();
    lists.addUpdates();
    calendar.addUpdates();

    List<Case> cases = graph.finish();
    try (DatasetWriter writer = new DatasetWriter(folder, layout, dates)) {
      graph.write(writer);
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
