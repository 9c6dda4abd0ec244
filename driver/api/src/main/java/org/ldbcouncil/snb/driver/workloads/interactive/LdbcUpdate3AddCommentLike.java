package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate3AddCommentLike extends Operation<LdbcNoResult> {
  private final long personId;
  private final long commentId;
  private final Date creationDate;

  public LdbcUpdate3AddCommentLike(long personId, long commentId, Date creationDate) {
    this.personId = personId;
    this.commentId = commentId;
    this.creationDate = creationDate;
  }

  public long getPersonId() {
    return personId;
  }

  public long getCommentId() {
    return commentId;
  }

  public Date getCreationDate() {
    return creationDate;
  }
}
