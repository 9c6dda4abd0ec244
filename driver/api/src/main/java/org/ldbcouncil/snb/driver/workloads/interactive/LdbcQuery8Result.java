package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery8Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final long commentCreationDate;
  private final long commentId;
  private final String commentContent;

  public LdbcQuery8Result(
      long personId,
      String personFirstName,
      String personLastName,
      long commentCreationDate,
      long commentId,
      String commentContent) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.commentCreationDate = commentCreationDate;
    this.commentId = commentId;
    this.commentContent = commentContent;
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

  public long getCommentCreationDate() {
    return commentCreationDate;
  }

  public long getCommentId() {
    return commentId;
  }

  public String getCommentContent() {
    return commentContent;
  }
}
