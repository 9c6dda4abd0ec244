package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery2PersonPostsResult {
  private final long messageId;
  private final String messageContent;
  private final long messageCreationDate;
  private final long originalPostId;
  private final long originalPostAuthorId;
  private final String originalPostAuthorFirstName;
  private final String originalPostAuthorLastName;

  public LdbcShortQuery2PersonPostsResult(
      long messageId,
      String messageContent,
      long messageCreationDate,
      long originalPostId,
      long originalPostAuthorId,
      String originalPostAuthorFirstName,
      String originalPostAuthorLastName) {
    this.messageId = messageId;
    this.messageContent = messageContent;
    this.messageCreationDate = messageCreationDate;
    this.originalPostId = originalPostId;
    this.originalPostAuthorId = originalPostAuthorId;
    this.originalPostAuthorFirstName = originalPostAuthorFirstName;
    this.originalPostAuthorLastName = originalPostAuthorLastName;
  }

  public long getMessageId() {
    return messageId;
  }

  public String getMessageContent() {
    return messageContent;
  }

  public long getMessageCreationDate() {
    return messageCreationDate;
  }

  public long getOriginalPostId() {
    return originalPostId;
  }

  public long getOriginalPostAuthorId() {
    return originalPostAuthorId;
  }

  public String getOriginalPostAuthorFirstName() {
    return originalPostAuthorFirstName;
  }

  public String getOriginalPostAuthorLastName() {
    return originalPostAuthorLastName;
  }
}
