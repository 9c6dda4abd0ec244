package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery3 extends Operation<List<LdbcQuery3Result>> {
  private final long personIdQ3;
  private final String countryXName;
  private final String countryYName;
  private final Date startDate;
  private final int durationDays;
  private final int limit;

  public LdbcQuery3(
      long personIdQ3,
      String countryXName,
      String countryYName,
      Date startDate,
      int durationDays,
      int limit) {
    this.personIdQ3 = personIdQ3;
    this.countryXName = countryXName;
    this.countryYName = countryYName;
    this.startDate = startDate;
    this.durationDays = durationDays;
    this.limit = limit;
  }

  public long getPersonIdQ3() {
    return personIdQ3;
  }

  public String getCountryXName() {
    return countryXName;
  }

  public String getCountryYName() {
    return countryYName;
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
