package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate6AddPost extends Operation<LdbcNoResult> {
  private final long postId;
  private final String imageFile;
  private final Date creationDate;
  private final String locationIp;
  private final String browserUsed;
  private final String language;
  private final String content;
  private final int length;
  private final long authorPersonId;
  private final long forumId;
  private final long countryId;
  private final List<Long> tagIds;

  public LdbcUpdate6AddPost(
      long postId,
      String imageFile,
      Date creationDate,
      String locationIp,
      String browserUsed,
      String language,
      String content,
      int length,
      long authorPersonId,
      long forumId,
      long countryId,
      List<Long> tagIds) {
    this.postId = postId;
    this.imageFile = imageFile;
    this.creationDate = creationDate;
    this.locationIp = locationIp;
    this.browserUsed = browserUsed;
    this.language = language;
    this.content = content;
    this.length = length;
    this.authorPersonId = authorPersonId;
    this.forumId = forumId;
    this.countryId = countryId;
    this.tagIds = tagIds;
  }

  public long getPostId() {
    return postId;
  }

  public String getImageFile() {
    return imageFile;
  }

  public Date getCreationDate() {
    return creationDate;
  }

  public String getLocationIp() {
    return locationIp;
  }

  public String getBrowserUsed() {
    return browserUsed;
  }

  public String getLanguage() {
    return language;
  }

  public String getContent() {
    return content;
  }

  public int getLength() {
    return length;
  }

  public long getAuthorPersonId() {
    return authorPersonId;
  }

  public long getForumId() {
    return forumId;
  }

  public long getCountryId() {
    return countryId;
  }

  public List<Long> getTagIds() {
    return tagIds;
  }
}
