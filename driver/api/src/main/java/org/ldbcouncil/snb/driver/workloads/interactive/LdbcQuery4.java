package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery4 extends Operation<List<LdbcQuery4Result>> {
  private final long personIdQ4;
  private final Date startDate;
  private final int durationDays;
  private final int limit;

  public LdbcQuery4(long personIdQ4, Date startDate, int durationDays, int limit) {
    this.personIdQ4 = personIdQ4;
    this.startDate = startDate;
    this.durationDays = durationDays;
    this.limit = limit;
  }

  public long getPersonIdQ4() {
    return personIdQ4;
  }

  public Date getStartDate() {
    return startDate;
  }

  public int getDurationDays() {
    return durationDays;
  }

  public int getLimit() {
    return limit;
  }
}
