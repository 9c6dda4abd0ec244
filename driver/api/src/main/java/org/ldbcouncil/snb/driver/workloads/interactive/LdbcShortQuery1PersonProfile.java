package org.ldbcouncil.snb.driver.workloads.interactive;

import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery1PersonProfile extends Operation<LdbcShortQuery1PersonProfileResult> {
  private final long personIdSQ1;

  public LdbcShortQuery1PersonProfile(long personIdSQ1) {
    this.personIdSQ1 = personIdSQ1;
  }

  public long getPersonIdSQ1() {
    return personIdSQ1;
  }
}
