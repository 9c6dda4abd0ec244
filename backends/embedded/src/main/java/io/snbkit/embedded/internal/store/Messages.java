package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Vertex;
import java.util.List;

/** Posts and comments, which share their ids and most of their properties. */
public final class Messages extends Vertices {
  public final LongColumn creationDate = new LongColumn();
  public final IntColumn creator = new IntColumn();
  public final IntColumn country = new IntColumn();

  /** A post's parent is its forum, and a comment's is the message that it replies to. */
  public final IntColumn parent = new IntColumn();

  /** The root is the post at the top of the thread. A post is its own root. */
  public final IntColumn root = new IntColumn();

  public final RefColumn<int[]> tags = new RefColumn<>(NO_INTS);
  public final Edges replies = new Edges();
  public final Edges likers = new Edges();

  public final TextColumn content = new TextColumn();
  public final TextColumn imageFile = new TextColumn();
  // No read returns these four, but the benchmark's rules require storing everything.
  public final TextColumn locationIp = new TextColumn();
  public final DictionaryColumn browser = new DictionaryColumn();
  public final DictionaryColumn language = new DictionaryColumn();
  public final IntColumn length = new IntColumn();

  Messages() {
    super("message");
  }

  public boolean isPost(int message) {
    return root.get(message) == message;
  }

  /** Returns the content or, for a photo, the image's file name. */
  public String text(int message) {
    String text = content.get(message);
    return text.isEmpty() ? imageFile.get(message) : text;
  }

  public int requirePost(long id, int stamp) {
    return requireKind(id, stamp, true);
  }

  public int requireComment(long id, int stamp) {
    return requireKind(id, stamp, false);
  }

  private int requireKind(long id, int stamp, boolean post) {
    int message = find(id, stamp);
    if (message == NONE || isPost(message) != post) {
      throw notFound(post ? "post" : "comment", id);
    }
    return message;
  }

  public int add(Vertex.Post post, int stamp) {
    int vertex =
        add(
            new Vertex.Comment(
                post.id(),
                post.creationDate(),
                post.locationIp(),
                post.browserUsed(),
                post.content(),
                post.length()),
            post.imageFile(),
            post.language(),
            stamp);
    root.set(vertex, vertex);
    return vertex;
  }

  public int add(Vertex.Comment comment, int stamp) {
    return add(comment, "", "", stamp);
  }

  private int add(Vertex.Comment common, String image, String languageCode, int stamp) {
    int vertex = addId(common.id(), stamp);
    creationDate.set(vertex, common.creationDate().toEpochMilli());
    content.add(vertex, common.content());
    imageFile.add(vertex, image);
    locationIp.add(vertex, common.locationIp());
    browser.add(vertex, common.browserUsed());
    language.add(vertex, languageCode);
    length.set(vertex, common.length());
    creator.set(vertex, NONE);
    country.set(vertex, NONE);
    parent.set(vertex, NONE);
    root.set(vertex, NONE);
    return vertex;
  }

  @Override
  List<Column> columns() {
    return List.of(
        content,
        replies.stored(),
        likers.stored(),
        IntSets.stored(tags),
        imageFile,
        locationIp,
        creationDate,
        creator,
        country,
        parent,
        root,
        browser,
        language,
        length);
  }
}
