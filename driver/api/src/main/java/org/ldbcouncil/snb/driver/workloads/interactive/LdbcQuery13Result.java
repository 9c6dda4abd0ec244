package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery13Result {
  private final int shortestPathLength;

  public LdbcQuery13Result(int shortestPathLength) {
    this.shortestPathLength = shortestPathLength;
  }

  public int getShortestPathLength() {
    return shortestPathLength;
  }
}
