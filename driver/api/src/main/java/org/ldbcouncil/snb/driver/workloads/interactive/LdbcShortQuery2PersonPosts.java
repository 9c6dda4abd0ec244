package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery2PersonPosts extends Operation<List<LdbcShortQuery2PersonPostsResult>> {
  private final long personIdSQ2;
  private final int limit;

  public LdbcShortQuery2PersonPosts(long personIdSQ2, int limit) {
    this.personIdSQ2 = personIdSQ2;
    this.limit = limit;
  }

  public long getPersonIdSQ2() {
    return personIdSQ2;
  }

  public int getLimit() {
    return limit;
  }
}
