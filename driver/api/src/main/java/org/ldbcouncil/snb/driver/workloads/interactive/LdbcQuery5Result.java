package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery5Result {
  private final String forumTitle;
  private final int postCount;

  public LdbcQuery5Result(String forumTitle, int postCount) {
    this.forumTitle = forumTitle;
    this.postCount = postCount;
  }

  public String getForumTitle() {
    return forumTitle;
  }

  public int getPostCount() {
    return postCount;
  }
}
