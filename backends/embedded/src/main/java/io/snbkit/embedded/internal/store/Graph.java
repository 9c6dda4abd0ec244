package io.snbkit.embedded.internal.store;

/** Holds all the engine's data, in every version. */
public final class Graph {
  /** Of the places, only countries can be found by name: Australia is also a continent. */
  public final NamedVertices places = new NamedVertices("place");

  public final NamedVertices organisations = new NamedVertices("organisation");
  public final NamedVertices tagClasses = new NamedVertices("tag class");
  public final NamedVertices tags = new NamedVertices("tag");
  public final Persons persons = new Persons();
  public final Forums forums = new Forums();
  public final Messages messages = new Messages();
  public final Items items = new Items();
  public final DerivedEdges derived = new DerivedEdges(this);

  /** Returns the edges that link a message's author to it: either the posts or the comments. */
  public Edges timelineOf(int message) {
    return messages.isPost(message) ? persons.posts : persons.comments;
  }
}
