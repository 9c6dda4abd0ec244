package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery11 extends Operation<List<LdbcQuery11Result>> {
  private final long personIdQ11;
  private final String countryName;
  private final int workFromYear;
  private final int limit;

  public LdbcQuery11(long personIdQ11, String countryName, int workFromYear, int limit) {
    this.personIdQ11 = personIdQ11;
    this.countryName = countryName;
    this.workFromYear = workFromYear;
    this.limit = limit;
  }

  public long getPersonIdQ11() {
    return personIdQ11;
  }

  public String getCountryName() {
    return countryName;
  }

  public int getWorkFromYear() {
    return workFromYear;
  }

  public int getLimit() {
    return limit;
  }
}
