package io.snbkit.embedded.internal.store;

import io.snbkit.sdk.Cancellation;
import java.util.function.IntConsumer;

/**
 * The graph as of one commit. Ids and edges are filtered by the stamp. Properties need no filter,
 * since they are written with their vertex and never change. Every long read walks friendships or
 * timelines, so the methods that return those check whether the read has been cancelled.
 */
public record Snapshot(Graph graph, int stamp, Cancellation cancellation) {
  public Persons persons() {
    return graph.persons;
  }

  public Messages messages() {
    return graph.messages;
  }

  /** Returns the person with this id, or {@link Vertices#NONE}. */
  public int person(long id) {
    return graph.persons.find(id, stamp);
  }

  public Edges.Cursor friends(int person) {
    cancellation.check();
    return graph.persons.friends.of(person, stamp);
  }

  public Edges.Cursor posts(int person) {
    cancellation.check();
    return graph.persons.posts.of(person, stamp);
  }

  public Edges.Cursor comments(int person) {
    cancellation.check();
    return graph.persons.comments.of(person, stamp);
  }

  public Edges.Cursor replies(int message) {
    cancellation.check();
    return graph.messages.replies.of(message, stamp);
  }

  /** Visits a person's posts and comments, in no overall order. */
  public void forEachMessage(int person, IntConsumer action) {
    for (Edges.Cursor post = posts(person); post.next(); ) {
      action.accept(post.target());
    }
    for (Edges.Cursor comment = comments(person); comment.next(); ) {
      action.accept(comment.target());
    }
  }
}
