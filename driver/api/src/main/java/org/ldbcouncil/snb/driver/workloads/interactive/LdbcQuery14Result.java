package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery14Result {
  private final Iterable<? extends Number> personIdsInPath;
  private final double pathWeight;

  public LdbcQuery14Result(Iterable<? extends Number> personIdsInPath, double pathWeight) {
    this.personIdsInPath = personIdsInPath;
    this.pathWeight = pathWeight;
  }

  public Iterable<? extends Number> getPersonIdsInPath() {
    return personIdsInPath;
  }

  public double getPathWeight() {
    return pathWeight;
  }
}
