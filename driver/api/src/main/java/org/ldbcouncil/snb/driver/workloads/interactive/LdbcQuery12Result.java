package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery12Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final Iterable<String> tagNames;
  private final int replyCount;

  public LdbcQuery12Result(
      long personId,
      String personFirstName,
      String personLastName,
      Iterable<String> tagNames,
      int replyCount) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.tagNames = tagNames;
    this.replyCount = replyCount;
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

  public Iterable<String> getTagNames() {
    return tagNames;
  }

  public int getReplyCount() {
    return replyCount;
  }
}
