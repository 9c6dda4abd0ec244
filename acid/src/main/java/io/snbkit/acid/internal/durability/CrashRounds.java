package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.PoweredServer;
import io.snbkit.acid.crash.RoundJournals;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.ParallelUpdateFinder;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.journal.Journal;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import io.snbkit.workload.runner.BackgroundLoad;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sends updates, kills, restarts and checks, until the rounds are over or one goes wrong. */
public final class CrashRounds {
  private static final int MIN_UPDATES = 20;
  private static final int FRESHNESS_SAMPLE = 256;
  private static final Duration POLL = Duration.ofMillis(1);
  private static final Duration STALL_TIMEOUT = Duration.ofSeconds(90);

  private final Dataset dataset;
  private final CrashSettings settings;
  private final Crashable server;
  private final Path folder;
  private final Progress progress;
  private final GraphNames names;
  private final SplittableRandom random;
  private final List<Path> journals = new ArrayList<>();
  private final List<DurabilityResult.Round> rounds = new ArrayList<>();
  private final Set<String> doubts = new LinkedHashSet<>();
  private final CrashedSystem system = new CrashedSystem(true);

  public CrashRounds(
      Dataset dataset, CrashSettings settings, Crashable server, Path folder, Progress progress) {
    this.dataset = dataset;
    this.settings = settings;
    this.server = server;
    this.folder = folder;
    this.progress = progress;
    names = new GraphNames(dataset);
    random = new SplittableRandom(settings.seed);
  }

  public DurabilityResult run() {
    long start = System.nanoTime();
    long quota = quota();
    SurvivalCounts counts;
    try (LivenessProbe liveness = new LivenessProbe(server);
        UpdateSupply supply = new UpdateSupply(dataset)) {
      liveness.requireStart(settings.startTimeout);
      requireFreshLoad();
      TextFiles.createFolder(folder);
      new EarlierResults(notice -> {}).setAside(folder, RoundJournals.NAME);
      do {
        crashUnderLoad(liveness, supply, quota);
        counts = recoverAndCheck(liveness, supply);
      } while (!isOver(counts));
    } catch (UnavailableException e) {
      counts = withoutServer(e);
    } finally {
      progress.update("Crashing", settings.rounds, settings.rounds);
      server.kill();
    }
    if (server instanceof PoweredServer powered) {
      List<String> unproven = powered.doubts(counts.hasLosses());
      boolean hasCut = !rounds.isEmpty() || counts.hasLosses();
      system.addPowerCuts(hasCut && unproven.isEmpty());
      doubts.addAll(hasCut ? unproven : List.of());
    }
    return counts.result(settings, rounds, doubts, system, start);
  }

  private String round() {
    return "Round %s of %s, ".formatted(journals.size(), settings.rounds);
  }

  private boolean isOver(SurvivalCounts counts) {
    return rounds.size() == settings.rounds || counts.hasLosses() || !doubts.isEmpty();
  }

  /** Returns the most updates that a round may take, which leaves room for a slow kill. */
  private long quota() {
    long available;
    try (Stream<ScheduledUpdate> updates = dataset.updates()) {
      available = updates.limit(settings.rounds * (4 * settings.updates + MIN_UPDATES)).count();
    }
    if (available / settings.rounds < MIN_UPDATES) {
      throw new InvalidArgumentException(
          "%s has %s updates, and each round needs %s; give fewer rounds, or a data set with longer update streams"
              .formatted(dataset.folder(), available, MIN_UPDATES));
    }
    return available / settings.rounds;
  }

  /** A server that merges repeated updates could otherwise pass without writing anything. */
  private void requireFreshLoad() {
    try (Backend backend = server.connect();
        ParallelUpdateFinder finder = new ParallelUpdateFinder(backend, names, Progress.NONE);
        Stream<ScheduledUpdate> updates = dataset.updates()) {
      for (Update update : updates.limit(FRESHNESS_SAMPLE).map(ScheduledUpdate::update).toList()) {
        finder.ask(update, found -> requireNotWhole(update, found));
      }
      Optional<String> failure = finder.finish();
      if (failure.isPresent()) {
        throw new UnavailableException(failure.get());
      }
    }
  }

  private static void requireNotWhole(Update update, Optional<Presence> found) {
    if (UpdateFinder.isWhole(found)) {
      throw new AlreadyExistsException(
          "the server already holds %s; the check needs the freshly loaded data set, so reset or reload it"
              .formatted(Display.cut(Display.operation(update))));
    }
  }

  private void crashUnderLoad(LivenessProbe liveness, UpdateSupply supply, long quota) {
    long latest = Math.min(settings.updates, quota * 3 / 4);
    long killAfter = random.nextLong(latest / 4 + 1, latest + 1);
    Path journal = RoundJournals.of(folder, journals.size() + 1);
    try (Backend connection = server.connect();
        Backend backend = Journal.record(connection, journal)) {
      journals.add(journal);
      RunSettings workload = new RunSettings();
      workload.enabled = backend.info().operations();
      workload.scaleFactor = Optional.of(ScaleFactor.SF1);
      try (BackgroundLoad load =
          new BackgroundLoad(
              backend,
              Mix.of(dataset, workload),
              supply.nextRound(quota, (quota - latest) / 2, workload.enabled),
              settings.writers)) {
        awaitKillPoint(load, supply, killAfter);
        liveness.kill();
        if (load.hasSentEverything()) {
          doubts.add(
              "the round's updates ran out before the kill took effect, so the server was idle;"
                  + " give fewer rounds, more --updates, a larger data set or a quicker kill");
        }
      }
      List<OperationType> missing = new ArrayList<>(OperationType.Kind.UPDATE.types());
      missing.removeAll(workload.enabled);
      if (!missing.isEmpty()) {
        doubts.add(
            "the backend does not implement %s, so those updates were not tested"
                .formatted(missing));
      }
    }
  }

  /** A failure before the kill rules out a pass. The check goes on, as a loss may be its cause. */
  private void awaitKillPoint(BackgroundLoad load, UpdateSupply supply, long killAfter) {
    long seen = 0;
    long lastAnswer = System.nanoTime();
    while (seen < killAfter && load.isWriting() && !supply.isInReserve()) {
      Futures.sleep(POLL);
      if (load.acknowledged() > seen) {
        seen = load.acknowledged();
        lastAnswer = System.nanoTime();
        progress.update(round() + "updates before the kill", seen, killAfter);
      } else if (System.nanoTime() - lastAnswer > STALL_TIMEOUT.toNanos()) {
        doubts.add(
            "the server acknowledged no update for %s s".formatted(STALL_TIMEOUT.toSeconds()));
        return;
      }
    }
    SnbException failure = load.failure().orElse(null);
    if (failure instanceof AlreadyExistsException && rounds.isEmpty()) {
      throw failure;
    }
    if (failure != null) {
      doubts.add("before the kill, " + failure.getMessage());
    }
  }

  private SurvivalCounts recoverAndCheck(LivenessProbe liveness, UpdateSupply supply) {
    Optional<Duration> early = Optional.empty();
    boolean tryKill = settings.killInRecovery && rounds.size() % 2 == 1;
    double share = random.nextDouble(0.2, 1);
    if (tryKill) {
      long lastRecovery = rounds.get(rounds.size() - 1).recovery().toNanos();
      early = liveness.start(Duration.ofNanos((long) (share * lastRecovery)));
      if (early.isEmpty()) {
        liveness.kill();
      }
    }
    Duration recovery = early.orElseGet(() -> liveness.requireStart(settings.startTimeout));
    SurvivalCounts counts = new SurvivalCounts();
    Progress checked =
        (step, done, total) -> progress.update(round() + "updates checked", done, total);
    try (Backend backend = server.connect();
        ParallelUpdateFinder finder = new ParallelUpdateFinder(backend, names, checked)) {
      check(journals.subList(rounds.size(), journals.size()), finder, counts, supply);
      if (system.hasOutlivedTheKill(backend.info())) {
        doubts.add(
            "the kill did not reach the database behind the server, which has been running since"
                + " before it; start that with --start too, or end it with --kill");
      }
      rounds.add(counts.round(tryKill && early.isEmpty(), recovery));
      // A later crash can lose what an earlier one kept.
      if (isOver(counts)) {
        check(journals.subList(0, journals.size() - 1), finder, counts, supply);
      }
    }
    return counts;
  }

  private void check(
      List<Path> files, ParallelUpdateFinder finder, SurvivalCounts counts, UpdateSupply supply) {
    Consumer<SentUpdate> ask =
        sent ->
            finder.ask(
                sent.update(),
                found -> {
                  counts.add(sent, found);
                  if (sent.acknowledged() || UpdateFinder.isWhole(found)) {
                    supply.survived(sent.update());
                  }
                });
    files.forEach(file -> system.add(JournalReader.read(file, ask)));
    finder.finish().ifPresent(doubts::add);
  }

  /** Without a server to ask, every update is unverifiable, unless a power cut has ruined it. */
  private SurvivalCounts withoutServer(UnavailableException failure) {
    SurvivalCounts counts = new SurvivalCounts();
    boolean ruined = server instanceof PoweredServer powered && powered.isBeyondRecovery();
    Optional<Presence> gone =
        Optional.of(new Presence(Presence.State.ABSENT, "the server no longer starts"));
    if (ruined) {
      counts.warn("after the power cut, " + failure.getMessage());
    } else {
      doubts.add(failure.getMessage());
    }
    for (Path file : journals) {
      system.add(JournalReader.read(file, sent -> counts.add(sent, gone.filter(unused -> ruined))));
    }
    return counts;
  }
}
