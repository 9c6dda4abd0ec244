package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate2AddPostLike extends Operation<LdbcNoResult> {
  private final long personId;
  private final long postId;
  private final Date creationDate;

  public LdbcUpdate2AddPostLike(long personId, long postId, Date creationDate) {
    this.personId = personId;
    this.postId = postId;
    this.creationDate = creationDate;
  }

  public long getPersonId() {
    return personId;
  }

  public long getPostId() {
    return postId;
  }

  public Date getCreationDate() {
    return creationDate;
  }
}
