package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Update;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Optional;

/** Knows the names of tags and forums. It reads the data set when it is first asked. */
final class GraphNames implements UpdateFinder.Names {
  private final Dataset dataset;
  private final Long2ObjectMap<String> tags = new Long2ObjectOpenHashMap<>();
  private final Long2ObjectMap<String> forums = new Long2ObjectOpenHashMap<>();
  private boolean read;

  GraphNames(Dataset dataset) {
    this.dataset = dataset;
  }

  @Override
  public synchronized Optional<String> tag(long id) {
    read();
    return Optional.ofNullable(tags.get(id));
  }

  @Override
  public synchronized Optional<String> forum(long id) {
    read();
    return Optional.ofNullable(forums.get(id));
  }

  /** Learns the title of a new forum. In any order of sending, its members come later. */
  synchronized void learn(Update update) {
    if (update instanceof AddForum forum) {
      forums.put(forum.forumId(), forum.forumTitle());
    }
  }

  private void read() {
    if (!read) {
      read = true;
      GraphReader files = new GraphReader(DatasetFolder.find(dataset.folder()));
      files.readVertices(Vertex.Tag.class, tag -> tags.put(tag.id(), tag.name()));
      files.readVertices(Vertex.Forum.class, forum -> forums.put(forum.id(), forum.title()));
    }
  }
}
