package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate8AddFriendship extends Operation<LdbcNoResult> {
  private final long person1Id;
  private final long person2Id;
  private final Date creationDate;

  public LdbcUpdate8AddFriendship(long person1Id, long person2Id, Date creationDate) {
    this.person1Id = person1Id;
    this.person2Id = person2Id;
    this.creationDate = creationDate;
  }

  public long getPerson1Id() {
    return person1Id;
  }

  public long getPerson2Id() {
    return person2Id;
  }

  public Date getCreationDate() {
    return creationDate;
  }
}
