package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IU6. Adds a post. A photo has empty {@code content}, and any other post an empty {@code
 * imageFile}.
 */
public record AddPost(
    long postId,
    String imageFile,
    Instant creationDate,
    String locationIp,
    String browserUsed,
    String language,
    String content,
    int length,
    long authorPersonId,
    long forumId,
    long countryId,
    List<Long> tagIds)
    implements Update {
  public AddPost {
    Require.text("imageFile", imageFile);
    creationDate = Require.date("creationDate", creationDate);
    Require.text("locationIp", locationIp);
    Require.text("browserUsed", browserUsed);
    Require.text("language", language);
    Require.text("content", content);
    tagIds = Require.list("tagIds", tagIds);
  }
}
