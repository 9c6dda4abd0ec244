package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery12 extends Operation<List<LdbcQuery12Result>> {
  private final long personIdQ12;
  private final String tagClassName;
  private final int limit;

  public LdbcQuery12(long personIdQ12, String tagClassName, int limit) {
    this.personIdQ12 = personIdQ12;
    this.tagClassName = tagClassName;
    this.limit = limit;
  }

  public long getPersonIdQ12() {
    return personIdQ12;
  }

  public String getTagClassName() {
    return tagClassName;
  }

  public int getLimit() {
    return limit;
  }
}
