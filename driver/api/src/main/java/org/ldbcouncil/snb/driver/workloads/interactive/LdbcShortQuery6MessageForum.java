package org.ldbcouncil.snb.driver.workloads.interactive;

import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery6MessageForum extends Operation<LdbcShortQuery6MessageForumResult> {
  private final long messageForumId;

  public LdbcShortQuery6MessageForum(long messageForumId) {
    this.messageForumId = messageForumId;
  }

  public long getMessageForumId() {
    return messageForumId;
  }
}
