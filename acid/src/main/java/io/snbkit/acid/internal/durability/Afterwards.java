package io.snbkit.acid.internal.durability;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.journal.internal.JournalReader;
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
public final class Afterwards {
  /**
   * The driver's log loses its last lines when the driver aborts, so this many more rows count as
   * in flight.
   */
  private static final int BEYOND_THE_LOG = 1000;

  private final long start = System.nanoTime();
  private final Dataset dataset;
  private final CrashSettings settings;
  private final Backend backend;
  private final Progress progress;
  private final Tally tally = new Tally();
  private final List<String> doubts = new ArrayList<>();
  private final CrashedSystem system = new CrashedSystem(false);
  private boolean sawOutage;
  private @Nullable BackendInfo restarted;

  public Afterwards(Dataset dataset, CrashSettings settings, Backend backend, Progress progress) {
    this.dataset = dataset;
    this.settings = settings;
    this.backend = backend;
    this.progress = progress;
    sawOutage = settings.sawOutage;
  }

  public DurabilityResult journals(List<Path> files) {
    check(
        lookup -> {
          for (Path file : files) {
            JournalReader.Summary journal =
                JournalReader.read(
                    file,
                    (update, outcome) ->
                        lookup.ask(update, found -> tally.add(update, outcome, found)));
            sawOutage |= journal.sawOutage();
            system.add(journal);
          }
        });
    return result();
  }

  public DurabilityResult driverLogs(List<Path> files) {
    LoggedUpdates logged = LoggedUpdates.read(files);
    system.addLoad(logged.span());
    files.forEach(system::addSubjectBeside);
    // A first pass, so that a log from other data is refused before anything is called lost.
    logged.match(dataset, 0, group -> {});
    check(lookup -> logged.match(dataset, BEYOND_THE_LOG, group -> ask(group, lookup)));
    tally.warn(
        "a driver that aborts loses the end of its log, so the last acknowledged updates may be unchecked: the backend holds %s that the log lacks; a journal has no such gap"
            .formatted(tally.wholeInFlight()));
    return result();
  }

  private void check(Consumer<Lookup> questions) {
    try {
      restarted = backend.info();
    } catch (UnavailableException e) {
      // The questions below fail in the same way, and leave the updates unverifiable.
    }
    try (Lookup lookup = new Lookup(backend, new GraphNames(dataset), progress)) {
      questions.accept(lookup);
      lookup.finish().ifPresent(doubts::add);
    }
  }

  private DurabilityResult result() {
    if (!sawOutage) {
      doubts.add(
          "nothing shows that the backend stopped answering; if you saw it crash after these"
              + " updates, add --saw-outage");
    }
    if (restarted != null) {
      judgeBackend(restarted);
    }
    return tally.result(settings, List.of(), doubts, system, start);
  }

  private void judgeBackend(BackendInfo now) {
    if (system.hasOutlivedTheKill(now)) {
      String fact = "the database has been running since before these updates";
      // PostgreSQL keeps its start time when it recovers from the crash of one of its processes.
      if (settings.sawOutage) {
        tally.warn(fact + ", so the crash rests on --saw-outage alone");
      } else if (sawOutage) {
        doubts.add(fact + ", so the outage was only of what stands before it; crash the database");
      }
    }
    system
        .otherProduct(now)
        .ifPresent(
            name ->
                doubts.add(
                    "the updates were acknowledged by %s, and this is %s; check the system that crashed"
                        .formatted(name, now.name())));
    system.add(now);
  }

  private void ask(LoggedUpdates.Group group, Lookup lookup) {
    List<Optional<Presence>> findings = new ArrayList<>();
    for (Update update : group.updates()) {
      lookup.ask(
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
   * If only some of a group are logged, the log does not say which. The driver sends a file's rows
   * in order, which points to the first ones, but only a shortfall of the whole group proves a
   * loss.
   */
  private void judge(LoggedUpdates.Group group, List<Optional<Presence>> findings) {
    long absent =
        findings.stream().filter(found -> found.filter(Afterwards::isAbsent).isPresent()).count();
    long provenLost = group.logged() - (findings.size() - absent);
    boolean certain =
        group.oneFile()
            || findings.stream().allMatch(Lookup::isWhole)
            || group.logged() == findings.size();
    for (int i = 0; i < findings.size(); i++) {
      Optional<Presence> found = findings.get(i);
      Update update = group.updates().get(i);
      if (i >= group.logged()) {
        tally.inFlight(update, found);
      } else if (found.filter(Afterwards::isAbsent).isPresent()) {
        tally.acknowledged(update, provenLost-- > 0 ? found : Optional.empty());
      } else {
        tally.acknowledged(update, certain || !Lookup.isWhole(found) ? found : Optional.empty());
      }
    }
  }

  private static boolean isAbsent(Presence found) {
    return found.state() == Presence.State.ABSENT;
  }
}
