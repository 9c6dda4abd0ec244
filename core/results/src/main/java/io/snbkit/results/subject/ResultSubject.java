package io.snbkit.results.subject;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a result is about. A text is empty where the command had no such thing, or could not learn
 * it.
 *
 * @param backend the name that the backend gave
 * @param instance as in {@link io.snbkit.sdk.BackendInfo}
 * @param unsynced whether the backend is known not to sync its commits
 * @param target how it was reached, without a password
 * @param dataset the fingerprint of the graph
 * @param firstUpdate a hash of the first update in the data set or the validation file. It ties the
 *     two together where the backend has no fingerprint of its graph.
 * @param input the names of the files that gave the operations
 * @param ended null in the file of a run that is going on, or was killed
 * @param covered what was tested, for people to read
 * @param cluster null if the backend showed no sign of one
 * @param updateStreams null if the command read none
 */
public record ResultSubject(
    String backend,
    String instance,
    boolean unsynced,
    String target,
    String dataset,
    String firstUpdate,
    String input,
    String inputFingerprint,
    @JsonSetter(nulls = Nulls.FAIL) Instant started,
    @Nullable Instant ended,
    String covered,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ClusterSubject cluster,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StreamsSubject updateStreams) {
  /** Returns what the backend said of itself, without its list of operations. */
  public BackendInfo backendInfo() {
    return new BackendInfo(
        backend,
        Set.of(),
        instance,
        dataset,
        unsynced,
        "",
        cluster == null ? Topology.SINGLE : cluster.topology());
  }

  /** Returns how many nodes the system was known to have. */
  public int nodes() {
    return backendInfo().topology().nodes();
  }

  /** Tells whether both are about one installation, or about nodes of one cluster. */
  public boolean isOneSystemWith(ResultSubject other) {
    return InstanceIds.areOneSystem(backendInfo(), other.backendInfo())
        || (cluster != null && cluster.includes(other.instance))
        || (other.cluster != null && other.cluster.includes(instance));
  }

  /** Returns this subject with another account of what was tested. */
  public ResultSubject covering(String tested) {
    return new ResultSubject(
        backend,
        instance,
        unsynced,
        target,
        dataset,
        firstUpdate,
        input,
        inputFingerprint,
        started,
        ended,
        tested,
        cluster,
        updateStreams);
  }

  /**
   * Tells whether an operation that started at this time belongs to the subject's run. The driver
   * replaces only its own files, so a run with another {@code Db} can leave an earlier subject in
   * place.
   */
  public boolean spans(Instant operation) {
    return ended != null && !operation.isBefore(started) && !operation.isAfter(ended);
  }
}
