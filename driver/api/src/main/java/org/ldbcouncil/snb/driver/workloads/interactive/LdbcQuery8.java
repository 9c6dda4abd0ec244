package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery8 extends Operation<List<LdbcQuery8Result>> {
  private final long personIdQ8;
  private final int limit;

  public LdbcQuery8(long personIdQ8, int limit) {
    this.personIdQ8 = personIdQ8;
    this.limit = limit;
  }

  public long getPersonIdQ8() {
    return personIdQ8;
  }

  public int getLimit() {
    return limit;
  }
}
