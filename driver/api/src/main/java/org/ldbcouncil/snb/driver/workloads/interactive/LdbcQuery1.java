package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery1 extends Operation<List<LdbcQuery1Result>> {
  private final long personIdQ1;
  private final String firstName;
  private final int limit;

  public LdbcQuery1(long personIdQ1, String firstName, int limit) {
    this.personIdQ1 = personIdQ1;
    this.firstName = firstName;
    this.limit = limit;
  }

  public long getPersonIdQ1() {
    return personIdQ1;
  }

  public String getFirstName() {
    return firstName;
  }

  public int getLimit() {
    return limit;
  }
}
