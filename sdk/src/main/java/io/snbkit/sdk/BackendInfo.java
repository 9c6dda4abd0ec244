package io.snbkit.sdk;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.OperationType;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a backend says about itself.
 *
 * @param name the product, for people to read
 * @param operations the operations that it implements
 * @param instance tells this installation and its settings from every other, and stays the same
 *     across restarts, reloads and routes. A report credits a check to a run only if both have the
 *     same. If it is empty, the server's address stands in.
 * @param dataset the fingerprint of the graph, if snbkit has loaded it, and otherwise empty
 * @param unsynced whether the backend is known to acknowledge updates that are not yet on a disk
 * @param incarnation changes each time that the process which holds the data starts, or is empty.
 *     It shows whether a kill has reached that process.
 * @param topology what it knows of its cluster. Each node of a cluster has an instance of its own.
 */
public record BackendInfo(
    String name,
    Set<OperationType> operations,
    String instance,
    String dataset,
    boolean unsynced,
    String incarnation,
    Topology topology) {
  public BackendInfo {
    requireNonNull(name);
    operations = Collections.unmodifiableSet(new TreeSet<>(operations));
    requireNonNull(instance);
    requireNonNull(dataset);
    requireNonNull(incarnation);
    requireNonNull(topology);
  }

  /** Describes a backend that knows of no other node. */
  public BackendInfo(
      String name,
      Set<OperationType> operations,
      String instance,
      String dataset,
      boolean unsynced,
      String incarnation) {
    this(name, operations, instance, dataset, unsynced, incarnation, Topology.SINGLE);
  }

  /** Describes a backend that gives only its name and its operations. */
  public BackendInfo(String name, Set<OperationType> operations) {
    this(name, operations, "", "", false, "");
  }

  /** Describes a backend that implements all 29 operations. */
  public static BackendInfo complete(String name) {
    return new BackendInfo(name, EnumSet.allOf(OperationType.class));
  }

  /** Returns a copy that names this instance. */
  public BackendInfo withInstance(String newInstance) {
    return new BackendInfo(name, operations, newInstance, dataset, unsynced, incarnation, topology);
  }

  /** Returns a copy that describes this cluster. */
  public BackendInfo withTopology(Topology newTopology) {
    return new BackendInfo(name, operations, instance, dataset, unsynced, incarnation, newTopology);
  }
}
