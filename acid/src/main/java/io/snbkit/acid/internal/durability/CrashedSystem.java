package io.snbkit.acid.internal.durability;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.journal.internal.JournalReader;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.workload.internal.ResultFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The backend that a check speaks of. It is described before the crash and after it, since a server
 * can be restarted with other settings than it had when it acknowledged the updates.
 */
final class CrashedSystem {
  private static final String LOG_ENDING = "(?i)(" + ResultFiles.WARMUP + ")?results_log\\.csv$";

  private final boolean killed;
  private final List<BackendInfo> descriptions = new ArrayList<>();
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

  void addLoad(Duration time) {
    underLoad = time.compareTo(underLoad) > 0 ? time : underLoad;
  }

  /** Takes the backend that a driver's log was written against, if the run has recorded it. */
  void addSubjectBeside(Path log) {
    String name = PackedFiles.plainName(log).replaceFirst(LOG_ENDING, SubjectFile.SUFFIX);
    if (name.endsWith(SubjectFile.SUFFIX)) {
      SubjectFile.read(log.resolveSibling(name))
          .map(ResultSubject::backendInfo)
          .ifPresent(this::add);
    }
  }

  /** Whether the backend that answers after a kill is the very one that was last described. */
  boolean hasOutlivedTheKill(BackendInfo now) {
    return !now.incarnation().isEmpty()
        && !descriptions.isEmpty()
        && now.incarnation().equals(descriptions.get(descriptions.size() - 1).incarnation());
  }

  /** The name of a described backend that is known to be another product than this one. */
  Optional<String> otherProduct(BackendInfo now) {
    return descriptions.stream()
        .filter(earlier -> Instances.areOtherProducts(earlier, now))
        .map(BackendInfo::name)
        .findFirst();
  }

  /** The reason why this backend can get no pass, whatever has survived. */
  Optional<String> doubt() {
    return descriptions.stream()
        .filter(BackendInfo::unsynced)
        .findFirst()
        .map(
            info ->
                "the backend does not sync its commits (%s), and a killed process does not test syncing; turn syncing on, and check again"
                    .formatted(info.name()));
  }

  /** If the descriptions are of several instances, the result is about none of them. */
  DurabilityResult.Conditions conditions() {
    boolean several = descriptions.stream().map(BackendInfo::instance).distinct().count() > 1;
    return new DurabilityResult.Conditions(
        descriptions.stream()
            .filter(BackendInfo::unsynced)
            .findFirst()
            .or(() -> descriptions.stream().findFirst())
            .map(info -> several ? info.withInstance("") : info),
        killed,
        underLoad);
  }
}
