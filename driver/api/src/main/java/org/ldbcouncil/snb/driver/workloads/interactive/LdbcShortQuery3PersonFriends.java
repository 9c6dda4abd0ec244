package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery3PersonFriends
    extends Operation<List<LdbcShortQuery3PersonFriendsResult>> {
  private final long personIdSQ3;

  public LdbcShortQuery3PersonFriends(long personIdSQ3) {
    this.personIdSQ3 = personIdSQ3;
  }

  public long getPersonIdSQ3() {
    return personIdSQ3;
  }
}
