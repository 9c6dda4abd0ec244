package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery6 extends Operation<List<LdbcQuery6Result>> {
  private final long personIdQ6;
  private final String tagName;
  private final int limit;

  public LdbcQuery6(long personIdQ6, String tagName, int limit) {
    this.personIdQ6 = personIdQ6;
    this.tagName = tagName;
    this.limit = limit;
  }

  public long getPersonIdQ6() {
    return personIdQ6;
  }

  public String getTagName() {
    return tagName;
  }

  public int getLimit() {
    return limit;
  }
}
