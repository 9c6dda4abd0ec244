package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery7 extends Operation<List<LdbcQuery7Result>> {
  private final long personIdQ7;
  private final int limit;

  public LdbcQuery7(long personIdQ7, int limit) {
    this.personIdQ7 = personIdQ7;
    this.limit = limit;
  }

  public long getPersonIdQ7() {
    return personIdQ7;
  }

  public int getLimit() {
    return limit;
  }
}
