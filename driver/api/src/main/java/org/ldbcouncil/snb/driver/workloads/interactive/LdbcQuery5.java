package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery5 extends Operation<List<LdbcQuery5Result>> {
  private final long personIdQ5;
  private final Date minDate;
  private final int limit;

  public LdbcQuery5(long personIdQ5, Date minDate, int limit) {
    this.personIdQ5 = personIdQ5;
    this.minDate = minDate;
    this.limit = limit;
  }

  public long getPersonIdQ5() {
    return personIdQ5;
  }

  public Date getMinDate() {
    return minDate;
  }

  public int getLimit() {
    return limit;
  }
}
