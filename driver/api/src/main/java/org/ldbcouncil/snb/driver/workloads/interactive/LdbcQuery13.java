package org.ldbcouncil.snb.driver.workloads.interactive;

import org.ldbcouncil.snb.driver.Operation;

public class LdbcQuery13 extends Operation<LdbcQuery13Result> {
  private final long person1IdQ13StartNode;
  private final long person2IdQ13EndNode;

  public LdbcQuery13(long person1IdQ13StartNode, long person2IdQ13EndNode) {
    this.person1IdQ13StartNode = person1IdQ13StartNode;
    this.person2IdQ13EndNode = person2IdQ13EndNode;
  }

  public long getPerson1IdQ13StartNode() {
    return person1IdQ13StartNode;
  }

  public long getPerson2IdQ13EndNode() {
    return person2IdQ13EndNode;
  }
}
