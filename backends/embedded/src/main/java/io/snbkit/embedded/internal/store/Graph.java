package io.snbkit.embedded.internal.store;

/** Everything that the engine holds, in every version. */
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
  public final Shortcuts shortcuts = new Shortcuts(this);

  /** The edges that hold a message among its author's: either the posts or the comments. */
  public Edges timelineOf(int message) {
    return messages.isPost(message) ? persons.posts : persons.comments;
  }
}
