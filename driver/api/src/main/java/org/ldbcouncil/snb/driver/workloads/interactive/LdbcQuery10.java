package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery10 extends Operation<List<LdbcQuery10Result>> {
  private final long personIdQ10;
  private final int month;
  private final int limit;

  public LdbcQuery10(long personIdQ10, int month, int limit) {
    this.personIdQ10 = personIdQ10;
    this.month = month;
    this.limit = limit;
  }

  public long getPersonIdQ10() {
    return personIdQ10;
  }

  public int getMonth() {
    return month;
  }

  public int getLimit() {
    return limit;
  }
}
