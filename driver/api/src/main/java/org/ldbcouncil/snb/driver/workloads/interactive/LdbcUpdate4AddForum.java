package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate4AddForum extends Operation<LdbcNoResult> {
  private final long forumId;
  private final String forumTitle;
  private final Date creationDate;
  private final long moderatorPersonId;
  private final List<Long> tagIds;

  public LdbcUpdate4AddForum(
      long forumId,
      String forumTitle,
      Date creationDate,
      long moderatorPersonId,
      List<Long> tagIds) {
    this.forumId = forumId;
    this.forumTitle = forumTitle;
    this.creationDate = creationDate;
    this.moderatorPersonId = moderatorPersonId;
    this.tagIds = tagIds;
  }

  public long getForumId() {
    return forumId;
  }

  public String getForumTitle() {
    return forumTitle;
  }

  public Date getCreationDate() {
    return creationDate;
  }

  public long getModeratorPersonId() {
    return moderatorPersonId;
  }

  public List<Long> getTagIds() {
    return tagIds;
  }
}
