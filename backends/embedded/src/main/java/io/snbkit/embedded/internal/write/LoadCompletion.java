package io.snbkit.embedded.internal.write;

import static io.snbkit.embedded.internal.store.Vertices.LOADED;
import static io.snbkit.embedded.internal.store.Vertices.NONE;

import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.IntColumn;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.TrackedTasks;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Ends a bulk load: checks what no single row can show, and builds the remaining edges. */
record LoadCompletion(Graph graph, Path folder, Progress progress) {

  void run(BitSet continents) {
    Persons persons = graph.persons;
    Messages messages = graph.messages;
    requireSet(graph.places, graph.places.parent, "isPartOf", continents);
    requireSet(graph.organisations, graph.organisations.parent, "isLocatedIn");
    requireSet(graph.tags, graph.tags.parent, "hasType");
    requireSet(persons, persons.city, "isLocatedIn");
    requireSet(graph.forums, graph.forums.moderator, "hasModerator");
    requireSet(messages, messages.creator, "hasCreator");
    requireSet(messages, messages.country, "isLocatedIn");
    requireSet(messages, messages.parent, "containerOf or replyOf");
    requireClassTree();
    TrackedTasks.run(
        "Indexing the graph",
        progress,
        List.of(
            this::linkThreads,
            () -> sortAndRequireDistinct(persons, persons.friends, persons, "knows"),
            () -> sortAndRequireDistinct(persons, persons.memberships, graph.forums, "hasMember"),
            () -> sortAndRequireDistinct(messages, messages.likers, persons, "likes"),
            () -> buildTimelines(persons.posts, true),
            () -> buildTimelines(persons.comments, false)));
  }

  void derive() {
    TrackedTasks.run("Deriving edges", progress, graph.derived.builders());
  }

  /** Runs beside {@link #linkThreads}, which sets a comment's root but never makes it a post. */
  private void buildTimelines(Edges timelines, boolean ofPosts) {
    Messages messages = graph.messages;
    for (int message = messages.fromImage(); message < messages.count(); message++) {
      if (messages.isPost(message) == ofPosts) {
        timelines.addUnsorted(
            messages.creator.get(message), message, messages.creationDate.get(message));
      }
    }
    timelines.sort();
  }

  private void linkThreads() {
    Messages messages = graph.messages;
    for (int message = messages.fromImage(); message < messages.count(); message++) {
      if (!messages.isPost(message)) {
        messages.replies.addUnsorted(
            messages.parent.get(message), message, messages.creationDate.get(message));
        findRoot(message);
      }
    }
    messages.replies.sort();
  }

  private void requireSet(Vertices vertices, IntColumn column, String relation) {
    requireSet(vertices, column, relation, new BitSet());
  }

  private void requireSet(Vertices vertices, IntColumn column, String relation, BitSet exempt) {
    for (int vertex = vertices.fromImage(); vertex < vertices.count(); vertex++) {
      if (column.get(vertex) == NONE && !exempt.get(vertex)) {
        throw refusal(
            "%s has no %s relation; a row or a part file is missing"
                .formatted(vertices.describe(vertex), relation));
      }
    }
  }

  private void requireClassTree() {
    NamedVertices classes = graph.tagClasses;
    for (int start = 0; start < classes.count(); start++) {
      int depth = 0;
      for (int at = start; at != NONE; at = classes.parent.get(at)) {
        if (++depth > classes.count()) {
          throw refusal(classes.describe(at) + " is its own superclass; correct isSubclassOf");
        }
      }
    }
  }

  /** Climbs to the first message with a known root, and gives that root to each message passed. */
  private void findRoot(int comment) {
    Messages messages = graph.messages;
    int top = comment;
    for (int depth = 0; messages.root.get(top) == NONE; depth++) {
      if (depth > messages.count()) {
        throw refusal(messages.describe(top) + " is among its own replies; correct replyOf");
      }
      top = messages.parent.get(top);
    }
    for (int at = comment; at != top; at = messages.parent.get(at)) {
      messages.root.set(at, messages.root.get(top));
    }
  }

  private void sortAndRequireDistinct(
      Vertices sources, Edges edges, Vertices targets, String relation) {
    int[] lastSource = new int[targets.count()];
    Arrays.fill(lastSource, NONE);
    for (int source : edges.sort().stream().toArray()) {
      for (Edges.Cursor edge = edges.of(source, LOADED); edge.next(); ) {
        if (lastSource[edge.target()] == source) {
          throw refusal(
              "two %s rows join %s and %s; keep one"
                  .formatted(relation, sources.describe(source), targets.describe(edge.target())));
        }
        lastSource[edge.target()] = source;
      }
    }
  }

  private InvalidArgumentException refusal(String problem) {
    return new InvalidArgumentException(folder + ": " + problem);
  }
}
