package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate7AddComment extends Operation<LdbcNoResult> {
  private final long commentId;
  private final Date creationDate;
  private final String locationIp;
  private final String browserUsed;
  private final String content;
  private final int length;
  private final long authorPersonId;
  private final long countryId;
  private final long replyToPostId;
  private final long replyToCommentId;
  private final List<Long> tagIds;

  public LdbcUpdate7AddComment(
      long commentId,
      Date creationDate,
      String locationIp,
      String browserUsed,
      String content,
      int length,
      long authorPersonId,
      long countryId,
      long replyToPostId,
      long replyToCommentId,
      List<Long> tagIds) {
    this.commentId = commentId;
    this.creationDate = creationDate;
    this.locationIp = locationIp;
    this.browserUsed = browserUsed;
    this.content = content;
    this.length = length;
    this.authorPersonId = authorPersonId;
    this.countryId = countryId;
    this.replyToPostId = replyToPostId;
    this.replyToCommentId = replyToCommentId;
    this.tagIds = tagIds;
  }

  public long getCommentId() {
    return commentId;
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

  public String getContent() {
    return content;
  }

  public int getLength() {
    return length;
  }

  public long getAuthorPersonId() {
    return authorPersonId;
  }

  public long getCountryId() {
    return countryId;
  }

  public long getReplyToPostId() {
    return replyToPostId;
  }

  public long getReplyToCommentId() {
    return replyToCommentId;
  }

  public List<Long> getTagIds() {
    return tagIds;
  }
}
