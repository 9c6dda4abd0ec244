package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate5AddForumMembership extends Operation<LdbcNoResult> {
  private final long forumId;
  private final long personId;
  private final Date joinDate;

  public LdbcUpdate5AddForumMembership(long forumId, long personId, Date joinDate) {
    this.forumId = forumId;
    this.personId = personId;
    this.joinDate = joinDate;
  }

  public long getForumId() {
    return forumId;
  }

  public long getPersonId() {
    return personId;
  }

  public Date getJoinDate() {
    return joinDate;
  }
}
