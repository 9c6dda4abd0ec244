package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery2 extends Operation<List<LdbcQuery2Result>> {
  private final long personIdQ2;
  private final Date maxDate;
  private final int limit;

  public LdbcQuery2(long personIdQ2, Date maxDate, int limit) {
    this.personIdQ2 = personIdQ2;
    this.maxDate = maxDate;
    this.limit = limit;
  }

  public long getPersonIdQ2() {
    return personIdQ2;
  }

  public Date getMaxDate() {
    return maxDate;
  }

  public int getLimit() {
    return limit;
  }
}
