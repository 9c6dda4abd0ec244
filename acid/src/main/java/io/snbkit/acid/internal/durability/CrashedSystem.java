package io.snbkit.acid.internal.durability;

import io.snbkit.acid.ClusterCrash;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.identity.InstanceIds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Collects the descriptions of the backend from before and after the crash. Both count, since a
 * server can be restarted with other settings than it had when it acknowledged the updates.
 */
final class CrashedSystem {

  private final boolean killed;
  private final List<BackendInfo> descriptions = new ArrayList<>();
  private final List<ClusterCrash> clusterCrashes = new ArrayList<>();
  private final Set<String> nodeInstances = new LinkedHashSet<>();
  private Optional<BackendInfo> unsyncedNode = Optional.empty();
  private DurabilityResult.Power power = DurabilityResult.Power.UNTOUCHED;
  private Duration underLoad = Duration.ZERO;

  CrashedSystem(boolean killed) {
    this.killed = killed;
  }

  void add(BackendInfo description) {
    descriptions.add(description);
  }

  void add(JournalReader.Summary journal) {
    journal.backend().ifPresent(this::add);
    addLoad(journal.span());
  }

  void add(ClusterCrash crash) {
    clusterCrashes.add(crash);
  }

  /** A journal describes only one node, and any other may be the one that does not sync. */
  void addNode(BackendInfo node) {
    nodeInstances.add(node.instance());
    unsyncedNode = unsyncedNode.or(() -> Optional.of(node).filter(BackendInfo::unsynced));
  }

  void addPowerCuts(boolean reachedTheData) {
    power = reachedTheData ? DurabilityResult.Power.CUT : DurabilityResult.Power.CUT_UNPROVEN;
  }

  void addLoad(Duration time) {
    underLoad = time.compareTo(underLoad) > 0 ? time : underLoad;
  }

  /** Adds the backend that a driver's log was written against, if the run has recorded it. */
  void addSubjectBeside(Path log) {
    RunFiles.ofLog(log)
        .flatMap(run -> SubjectFile.read(run.subjectFile()))
        .map(ResultSubject::backendInfo)
        .ifPresent(this::add);
  }

  /** Tells whether the backend that answers after a kill is the process that was last described. */
  boolean hasOutlivedTheKill(BackendInfo now) {
    return !now.incarnation().isEmpty()
        && !descriptions.isEmpty()
        && now.incarnation().equals(descriptions.get(descriptions.size() - 1).incarnation());
  }

  /** Returns the name of a described backend that is known to be another product than this one. */
  Optional<String> otherProduct(BackendInfo now) {
    return descriptions.stream()
        .filter(earlier -> InstanceIds.areOtherProducts(earlier, now))
        .map(BackendInfo::name)
        .findFirst();
  }

  /** Returns the reason why this backend cannot pass, whatever has survived. */
  Optional<String> doubt() {
    String doubt =
        "the backend does not sync its commits (%s), %s; turn syncing on, and check again";
    String why =
        power == DurabilityResult.Power.UNTOUCHED
            ? "and a killed process does not test syncing"
            : "so what survives a power cut is left to chance";
    return unsynced().map(info -> doubt.formatted(info.name(), why));
  }

  /** If the descriptions are of several instances, the result is about none of them. */
  DurabilityResult.Conditions conditions() {
    boolean several =
        !descriptions.stream().map(BackendInfo::instance).allMatch(nodeInstances::contains)
            && descriptions.stream()
                .anyMatch(info -> !InstanceIds.areOneSystem(info, descriptions.get(0)));
    Optional<BackendInfo> described = unsynced().or(() -> descriptions.stream().findFirst());
    return new DurabilityResult.Conditions(
        described.map(info -> several ? info.withInstance("") : info),
        killed,
        power,
        underLoad,
        clusterCrashes,
        List.copyOf(nodeInstances));
  }

  private Optional<BackendInfo> unsynced() {
    return descriptions.stream().filter(BackendInfo::unsynced).findFirst().or(() -> unsyncedNode);
  }
}
