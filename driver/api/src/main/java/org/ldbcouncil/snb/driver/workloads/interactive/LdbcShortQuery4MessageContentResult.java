package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery4MessageContentResult {
  private final String messageContent;
  private final long messageCreationDate;

  public LdbcShortQuery4MessageContentResult(String messageContent, long messageCreationDate) {
    this.messageContent = messageContent;
    this.messageCreationDate = messageCreationDate;
  }

  public String getMessageContent() {
    return messageContent;
  }

  public long getMessageCreationDate() {
    return messageCreationDate;
  }
}
