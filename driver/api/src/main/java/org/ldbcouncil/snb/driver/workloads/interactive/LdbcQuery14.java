package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery14 extends Operation<List<LdbcQuery14Result>> {
  private final long person1IdQ14StartNode;
  private final long person2IdQ14EndNode;

  public LdbcQuery14(long person1IdQ14StartNode, long person2IdQ14EndNode) {
    this.person1IdQ14StartNode = person1IdQ14StartNode;
    this.person2IdQ14EndNode = person2IdQ14EndNode;
  }

  public long getPerson1IdQ14StartNode() {
    return person1IdQ14StartNode;
  }

  public long getPerson2IdQ14EndNode() {
    return person2IdQ14EndNode;
  }
}
