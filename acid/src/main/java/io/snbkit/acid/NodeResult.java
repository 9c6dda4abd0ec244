package io.snbkit.acid;

/**
 * Says what part one node of a cluster took in a run.
 *
 * @param readOnly whether the node was a replica, which got only transactions that write nothing
 * @param transactions how many transactions the tests sent to the node. Each operation of the
 *     updates tier counts as one, and the suite's own set-up and final reads do not count.
 */
public record NodeResult(String name, boolean readOnly, long transactions) {}
