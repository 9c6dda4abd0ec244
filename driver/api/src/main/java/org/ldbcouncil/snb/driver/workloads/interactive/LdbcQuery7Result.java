package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery7Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final long likeCreationDate;
  private final long messageId;
  private final String messageContent;
  private final int minutesLatency;
  private final boolean isNew;

  public LdbcQuery7Result(
      long personId,
      String personFirstName,
      String personLastName,
      long likeCreationDate,
      long messageId,
      String messageContent,
      int minutesLatency,
      boolean isNew) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.likeCreationDate = likeCreationDate;
    this.messageId = messageId;
    this.messageContent = messageContent;
    this.minutesLatency = minutesLatency;
    this.isNew = isNew;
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

  public long getLikeCreationDate() {
    return likeCreationDate;
  }

  public long getMessageId() {
    return messageId;
  }

  public String getMessageContent() {
    return messageContent;
  }

  public int getMinutesLatency() {
    return minutesLatency;
  }

  public boolean getIsNew() {
    return isNew;
  }
}
