package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Vertex;
import java.util.List;

/** The forums' properties. Memberships are kept with the persons, where the reads start. */
public final class Forums extends Vertices {
  public final TextColumn title = new TextColumn();
  public final LongColumn creationDate = new LongColumn();
  public final IntColumn moderator = new IntColumn();
  public final RefColumn<int[]> tags = new RefColumn<>(NO_INTS);

  Forums() {
    super("forum");
  }

  public int add(Vertex.Forum forum, int stamp) {
    int vertex = addId(forum.id(), stamp);
    title.add(vertex, forum.title());
    creationDate.set(vertex, forum.creationDate().toEpochMilli());
    moderator.set(vertex, NONE);
    return vertex;
  }

  @Override
  List<Column> columns() {
    return List.of(title, creationDate, moderator, IntSets.stored(tags));
  }
}
