package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery6MessageForumResult {
  private final long forumId;
  private final String forumTitle;
  private final long moderatorId;
  private final String moderatorFirstName;
  private final String moderatorLastName;

  public LdbcShortQuery6MessageForumResult(
      long forumId,
      String forumTitle,
      long moderatorId,
      String moderatorFirstName,
      String moderatorLastName) {
    this.forumId = forumId;
    this.forumTitle = forumTitle;
    this.moderatorId = moderatorId;
    this.moderatorFirstName = moderatorFirstName;
    this.moderatorLastName = moderatorLastName;
  }

  public long getForumId() {
    return forumId;
  }

  public String getForumTitle() {
    return forumTitle;
  }

  public long getModeratorId() {
    return moderatorId;
  }

  public String getModeratorFirstName() {
    return moderatorFirstName;
  }

  public String getModeratorLastName() {
    return moderatorLastName;
  }
}
