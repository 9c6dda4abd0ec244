package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery7MessageRepliesResult {
  private final long commentId;
  private final String commentContent;
  private final long commentCreationDate;
  private final long replyAuthorId;
  private final String replyAuthorFirstName;
  private final String replyAuthorLastName;
  private final boolean isReplyAuthorKnowsOriginalMessageAuthor;

  public LdbcShortQuery7MessageRepliesResult(
      long commentId,
      String commentContent,
      long commentCreationDate,
      long replyAuthorId,
      String replyAuthorFirstName,
      String replyAuthorLastName,
      boolean isReplyAuthorKnowsOriginalMessageAuthor) {
    this.commentId = commentId;
    this.commentContent = commentContent;
    this.commentCreationDate = commentCreationDate;
    this.replyAuthorId = replyAuthorId;
    this.replyAuthorFirstName = replyAuthorFirstName;
    this.replyAuthorLastName = replyAuthorLastName;
    this.isReplyAuthorKnowsOriginalMessageAuthor = isReplyAuthorKnowsOriginalMessageAuthor;
  }

  public long getCommentId() {
    return commentId;
  }

  public String getCommentContent() {
    return commentContent;
  }

  public long getCommentCreationDate() {
    return commentCreationDate;
  }

  public long getReplyAuthorId() {
    return replyAuthorId;
  }

  public String getReplyAuthorFirstName() {
    return replyAuthorFirstName;
  }

  public String getReplyAuthorLastName() {
    return replyAuthorLastName;
  }

  public boolean getIsReplyAuthorKnowsOriginalMessageAuthor() {
    return isReplyAuthorKnowsOriginalMessageAuthor;
  }
}
