package io.snbkit.dataset.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Update;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows the names of tags and forums. It reads the data set when it is first asked. */
public final class GraphNames implements UpdateFinder.Names {
  private @Nullable Dataset unread;
  private final Map<Long, String> tags = new HashMap<>();
  private final Map<Long, String> forums = new HashMap<>();

  /** Without a data set, it knows only the forums that it learns. */
  public GraphNames(@Nullable Dataset dataset) {
    unread = dataset;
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
    Dataset dataset = unread;
    if (dataset != null) {
      unread = null;
      GraphReader files = new GraphReader(DatasetFolder.find(dataset.folder()));
      files.readVertices(Vertex.Tag.class, tag -> tags.put(tag.id(), tag.name()));
      files.readVertices(Vertex.Forum.class, forum -> forums.put(forum.id(), forum.title()));
    }
  }
}
