package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery9 extends Operation<List<LdbcQuery9Result>> {
  private final long personIdQ9;
  private final Date maxDate;
  private final int limit;

  public LdbcQuery9(long personIdQ9, Date maxDate, int limit) {
    this.personIdQ9 = personIdQ9;
    this.maxDate = maxDate;
    this.limit = limit;
  }

  public long getPersonIdQ9() {
    return personIdQ9;
  }

  public Date getMaxDate() {
    return maxDate;
  }

  public int getLimit() {
    return limit;
  }
}
