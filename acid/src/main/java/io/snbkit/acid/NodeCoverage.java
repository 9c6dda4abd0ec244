package io.snbkit.acid;

import java.util.List;

/**
 * Says how much of a cluster the sessions of a run have reached.
 *
 * @param kind the kind of cluster, or empty if no node knows of one
 * @param known how many nodes the database is known to have
 * @param tested how many different nodes are known to have run transactions
 * @param instances the instance of each backend that the run has used
 */
public record NodeCoverage(String kind, int known, int tested, List<String> instances) {
  public NodeCoverage {
    instances = List.copyOf(instances);
  }

  public boolean isPartial() {
    return tested < known;
  }
}
