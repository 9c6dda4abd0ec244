package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.internal.DatasetFolder;
import io.snbkit.dataset.internal.GraphReader;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Update;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Optional;

/** The names by which the reads show tags and forums. The data set is read when first needed. */
final class GraphNames {
  private final Dataset dataset;
  private final Long2ObjectMap<String> tags = new Long2ObjectOpenHashMap<>();
  private final Long2ObjectMap<String> forums = new Long2ObjectOpenHashMap<>();
  private boolean read;

  GraphNames(Dataset dataset) {
    this.dataset = dataset;
  }

  synchronized Optional<String> tag(long id) {
    read();
    return Optional.ofNullable(tags.get(id));
  }

  synchronized Optional<String> forum(long id) {
    read();
    return Optional.ofNullable(forums.get(id));
  }

  /** For a forum that an update adds. Its members come later in any order of sending. */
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
