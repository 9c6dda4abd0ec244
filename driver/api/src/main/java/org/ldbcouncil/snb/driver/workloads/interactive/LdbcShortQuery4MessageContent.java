package org.ldbcouncil.snb.driver.workloads.interactive;

import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery4MessageContent extends Operation<LdbcShortQuery4MessageContentResult> {
  private final long messageIdContent;

  public LdbcShortQuery4MessageContent(long messageIdContent) {
    this.messageIdContent = messageIdContent;
  }

  public long getMessageIdContent() {
    return messageIdContent;
  }
}
