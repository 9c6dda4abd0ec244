package io.snbkit.results.subject;

import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cluster that a result is about.
 *
 * @param nodes how many nodes it was known to have. A failover may have left only one.
 * @param id as {@link Topology#cluster}
 * @param instances those of the nodes that the command reached one by one, if there were several
 */
public record ClusterSubject(String kind, int nodes, String id, List<String> instances) {
  /** Returns null for a backend that shows no sign of a cluster. */
  static @Nullable ClusterSubject of(Topology topology, int nodes, List<String> instances) {
    int known = Math.max(topology.nodes(), nodes);
    return known == 1 && topology.cluster().isEmpty()
        ? null
        : new ClusterSubject(
            topology.kind(),
            known,
            topology.cluster(),
            instances.size() > 1 ? instances : List.of());
  }

  Topology topology() {
    return new Topology(kind, nodes, "", false, id);
  }

  /** Tells whether this instance is one of the nodes, or the list of all of them. */
  boolean includes(String instance) {
    return !instance.isEmpty()
        && !instances.isEmpty()
        && (instances.contains(instance) || InstanceIds.ofAll(instances).equals(instance));
  }
}
