package io.snbkit.acid.internal.durability;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.ParallelUpdateFinder;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a backend that someone else has crashed and restarted. */
public final class PostCrashCheck {
  /** A driver that aborts loses the end of its log, so this many more rows count as in flight. */
  private static final int ROWS_BEYOND_THE_LOG = 1000;

  private final long start = System.nanoTime();
  private final Dataset dataset;
  private final CrashSettings settings;
  private final Backend backend;
  private final Progress progress;
  private final SurvivalCounts counts = new SurvivalCounts();
  private final List<String> doubts = new ArrayList<>();
  private final CrashedSystem system = new CrashedSystem(false);
  private boolean sawOutage;
  private @Nullable BackendInfo restartedInfo;

  public PostCrashCheck(
      Dataset dataset, CrashSettings settings, Backend backend, Progress progress) {
    this.dataset = dataset;
    this.settings = settings;
    this.backend = backend;
    this.progress = progress;
    sawOutage = settings.sawOutage;
  }

  public DurabilityResult journals(List<Path> files) {
    check(finder -> files.forEach(file -> ask(file, finder)));
    return result();
  }

  private void ask(Path file, ParallelUpdateFinder finder) {
    JournalReader.Summary journal =
        JournalReader.read(
            file, sent -> finder.ask(sent.update(), found -> counts.add(sent, found, List.of())));
    sawOutage |= journal.sawOutage();
    system.add(journal);
  }

  public DurabilityResult driverLogs(List<Path> files) {
    LoggedUpdates logged = LoggedUpdates.read(files);
    system.addLoad(logged.span());
    files.forEach(system::addSubjectBeside);
    // This first pass refuses a log from other data before any update is called lost.
    logged.match(dataset, 0, group -> {});
    check(finder -> logged.match(dataset, ROWS_BEYOND_THE_LOG, group -> ask(group, finder)));
    counts.warn(
        "a driver that aborts loses the end of its log, so the last acknowledged updates may be unchecked: the backend holds %s that the log lacks; a journal has no such gap"
            .formatted(counts.wholeInFlight()));
    return result();
  }

  private void check(Consumer<ParallelUpdateFinder> questions) {
    try {
      restartedInfo = backend.info();
    } catch (UnavailableException e) {
      // The questions below fail in the same way, and leave the updates unverifiable.
    }
    try (ParallelUpdateFinder finder =
        new ParallelUpdateFinder(backend, new GraphNames(dataset), progress)) {
      questions.accept(finder);
      finder.finish().ifPresent(doubts::add);
    }
  }

  private DurabilityResult result() {
    if (!sawOutage) {
      doubts.add(
          "nothing shows that the backend stopped answering; if you saw it crash after these"
              + " updates, add --saw-outage");
    }
    if (restartedInfo != null) {
      judgeBackend(restartedInfo);
    }
    return counts.result(settings, List.of(), doubts, system, start);
  }

  private void judgeBackend(BackendInfo now) {
    if (system.hasOutlivedTheKill(now)) {
      String fact = "the database has been running since before these updates";
      // PostgreSQL keeps its start time when it recovers from the crash of one of its processes.
      if (settings.sawOutage) {
        counts.warn(fact + ", so the crash rests on --saw-outage alone");
      } else if (sawOutage) {
        doubts.add(fact + ", so the outage was only of what stands before it; crash the database");
      }
    }
    Optional<String> other = system.otherProduct(now);
    if (other.isPresent()) {
      doubts.add(
          "the updates were acknowledged by %s, and this is %s; check the system that crashed"
              .formatted(other.get(), now.name()));
    }
    system.add(now);
  }

  private void ask(LoggedUpdates.Group group, ParallelUpdateFinder finder) {
    List<Optional<Presence>> findings = new ArrayList<>();
    for (Update update : group.updates()) {
      finder.ask(
          update,
          found -> {
            findings.add(found);
            if (findings.size() == group.updates().size()) {
              judge(group, findings);
            }
          });
    }
  }

  /**
   * If only some updates of a group are logged, the log does not say which. The driver sends a
   * file's rows in order, which points to the first ones, but only a shortfall of the whole group
   * proves a loss.
   */
  private void judge(LoggedUpdates.Group group, List<Optional<Presence>> findings) {
    long absent = findings.stream().filter(PostCrashCheck::isAbsent).count();
    long provenLost = group.logged() - (findings.size() - absent);
    boolean certain =
        group.oneFile()
            || findings.stream().allMatch(UpdateFinder::isWhole)
            || group.logged() == findings.size();
    for (int i = 0; i < findings.size(); i++) {
      Optional<Presence> found = findings.get(i);
      Update update = group.updates().get(i);
      if (i >= group.logged()) {
        counts.inFlight(update, found);
      } else if (isAbsent(found)) {
        counts.acknowledged(update, provenLost-- > 0 ? found : Optional.empty());
      } else {
        counts.acknowledged(
            update, certain || !UpdateFinder.isWhole(found) ? found : Optional.empty());
      }
    }
  }

  private static boolean isAbsent(Optional<Presence> found) {
    return found.isPresent() && found.get().state() == Presence.State.ABSENT;
  }
}
