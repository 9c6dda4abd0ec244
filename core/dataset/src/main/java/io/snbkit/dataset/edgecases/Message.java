package io.snbkit.dataset.edgecases;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A post or a comment of the edge-case graph. Unless the case says otherwise, it is sent from
 * India.
 */
final class Message {
  final long id;
  final Person author;
  final long created;
  final @Nullable Message parent;
  private final List<Long> tags;
  private long forum;
  private long country = BackgroundGraph.INDIA;
  private String content;
  private String imageFile = "";
  private String language = "en";
  private String address;
  private String browser;

  Message(long id, Person author, @Nullable Message parent, long created, long... tags) {
    this.id = id;
    this.author = author;
    this.parent = parent;
    this.created = created;
    this.tags = LongStream.of(tags).boxed().toList();
    forum = author.wall;
    content = "Message " + id;
    address = "198.51.100." + id % 256;
    browser = parent == null ? "Opera" : "Safari";
  }

  boolean isPost() {
    return parent == null;
  }

  Message in(long forumId) {
    forum = forumId;
    return this;
  }

  Message from(long countryId) {
    country = countryId;
    return this;
  }

  Message saying(String text) {
    content = text;
    return this;
  }

  Message photo() {
    return photo("photo" + id + ".jpg");
  }

  Message photo(String file) {
    imageFile = file;
    return saying("").inLanguage("");
  }

  Message inLanguage(String code) {
    language = code;
    return this;
  }

  Message sentWith(String ipAddress, String browserName) {
    address = ipAddress;
    browser = browserName;
    return this;
  }

  Update update(BackgroundGraph background) {
    Instant date = Instant.ofEpochMilli(created);
    if (parent == null) {
      return new AddPost(
          id,
          imageFile,
          date,
          address,
          browser,
          language,
          content,
          content.length(),
          author.id,
          forum,
          background.id(country),
          background.ids(tags));
    }
    return new AddComment(
        id,
        date,
        address,
        browser,
        content,
        content.length(),
        author.id,
        background.id(country),
        parent.isPost() ? parent.id : AddComment.NO_PARENT,
        parent.isPost() ? AddComment.NO_PARENT : parent.id,
        background.ids(tags));
  }
}
