package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery6Result {
  private final String tagName;
  private final int postCount;

  public LdbcQuery6Result(String tagName, int postCount) {
    this.tagName = tagName;
    this.postCount = postCount;
  }

  public String getTagName() {
    return tagName;
  }

  public int getPostCount() {
    return postCount;
  }
}
