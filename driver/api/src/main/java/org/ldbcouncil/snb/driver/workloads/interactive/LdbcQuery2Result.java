package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery2Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final long messageId;
  private final String messageContent;
  private final long messageCreationDate;

  public LdbcQuery2Result(
      long personId,
      String personFirstName,
      String personLastName,
      long messageId,
      String messageContent,
      long messageCreationDate) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.messageId = messageId;
    this.messageContent = messageContent;
    this.messageCreationDate = messageCreationDate;
  }

  public long getPersonId() {
    return personId;
  }

  public String getPersonFirstName() {
    return personFirstName;
  }

  public String getPersonLastName() {
    return personLastName;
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
}
