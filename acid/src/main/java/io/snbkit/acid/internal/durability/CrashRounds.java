package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.EarlierResults;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.Journal;
import io.snbkit.journal.internal.JournalReader;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.Mix;
import io.snbkit.workload.internal.ScaleFactor;
import io.snbkit.workload.internal.Settings;
import io.snbkit.workload.internal.Traffic;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Load, kill, restart and check, until the rounds are over or one has gone wrong. */
public final class CrashRounds {
  private static final String JOURNAL_PREFIX = "durability-round-";

  /** Whether a file's name is that of a round's journal. */
  public static final Predicate<String> JOURNAL =
      name -> name.startsWith(JOURNAL_PREFIX) && name.endsWith(".jsonl");

  private static final int MIN_UPDATES = 20;
  private static final int FRESHNESS_SAMPLE = 256;
  private static final Duration POLL = Duration.ofMillis(1);
  private static final Duration STALL = Duration.ofSeconds(90);

  private final Dataset dataset;
  private final CrashSettings settings;
  private final Crashable server;
  private final Path folder;
  private final Progress progress;
  private final GraphNames names;
  private final SplittableRandom moments;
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
    moments = new SplittableRandom(settings.seed);
  }

  public DurabilityResult run() {
    long start = System.nanoTime();
    long quota = quota();
    Tally tally;
    try (Watch watch = new Watch(server);
        UpdateSupply supply = new UpdateSupply(dataset)) {
      watch.requireStart(settings.startTimeout);
      requireFreshLoad();
      setAsideEarlierJournals();
      do {

        crashUnderLoad(watch, supply, quota);
        tally = recoverAndCheck(watch, supply);
      } while (!isOver(tally));
    } catch (UnavailableException e) {
      doubts.add(e.getMessage());
      tally = unchecked();
    } finally {
      progress.update("Crashing", settings.rounds, settings.rounds);
      server.kill();
    }
    return tally.result(settings, rounds, doubts, system, start);
  }

  private String round() {
    return "Round %s of %s, ".formatted(journals.size(), settings.rounds);
  }

  private boolean isOver(Tally tally) {
    return rounds.size() == settings.rounds || tally.hasLosses() || !doubts.isEmpty();
  }

  /** The most that a round may take from the streams. It leaves room for a kill that is slow. */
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

  /**
   * A server that merges repeats would not refuse them, and could pass without writing anything.
   */
  private void requireFreshLoad() {
    try (Backend backend = server.connect();
        Lookup lookup = new Lookup(backend, names, Progress.NONE);
        Stream<ScheduledUpdate> updates = dataset.updates()) {
      updates
          .limit(FRESHNESS_SAMPLE)
          .map(ScheduledUpdate::update)
          .forEach(
              update ->
                  lookup.ask(
                      update,
                      found -> {
                        if (Lookup.isWhole(found)) {
                          throw new AlreadyExistsException(
                              "the server already holds %s; the check needs the freshly loaded data set, so reset or reload it"
                                  .formatted(Display.cut(Display.operation(update))));
                        }
                      }));
      lookup
          .finish()
          .ifPresent(
              reason -> {
                throw new UnavailableException(reason);
              });
    }
  }

  private void setAsideEarlierJournals() {
    TextFiles.createFolder(folder);
    new EarlierResults(notice -> {}).setAside(folder, JOURNAL);
  }

  private void crashUnderLoad(Watch watch, UpdateSupply supply, long quota) {
    long latest = Math.min(settings.updates, quota * 3 / 4);
    long killAfter = moments.nextLong(latest / 4 + 1, latest + 1);
    Path journal = folder.resolve(JOURNAL_PREFIX + (journals.size() + 1) + ".jsonl");
    try (Backend connection = server.connect();
        Backend backend = Journal.record(connection, journal)) {
      journals.add(journal);
      Settings workload = new Settings();
      workload.enabled = backend.info().operations();
      workload.scaleFactor = Optional.of(ScaleFactor.SF1);
      try (Traffic traffic =
          new Traffic(
              backend,
              Mix.of(dataset, workload),
              supply.nextRound(quota, (quota - latest) / 2, workload.enabled),
              settings.writers)) {
        awaitMoment(traffic, supply, killAfter);
        watch.kill();
        if (traffic.hasSentEverything()) {
          doubts.add(
              "the round's updates ran out before the kill took effect, so the server was idle;"
                  + " give fewer rounds, more --updates, a larger data set or a quicker kill");
        }
      }
      List<OperationType> missing =
          OperationType.Kind.UPDATE.types().stream()
              .filter(type -> !workload.enabled.contains(type))
              .toList();
      if (!missing.isEmpty()) {
        doubts.add(
            "the backend does not implement %s, so those updates were not tested"
                .formatted(missing));
      }
    }
  }

  /**
   * A failure before the kill is no pass, but the check goes on: a lost update may be its cause.
   */
  private void awaitMoment(Traffic traffic, UpdateSupply supply, long killAfter) {
    long seen = 0;
    long lastAnswer = System.nanoTime();
    while (seen < killAfter && traffic.isWriting() && !supply.isLow()) {
      Futures.sleep(POLL);
      if (traffic.acknowledged() > seen) {
        seen = traffic.acknowledged();
        lastAnswer = System.nanoTime();
        progress.update(round() + "updates before the kill", seen, killAfter);
      } else if (System.nanoTime() - lastAnswer > STALL.toNanos()) {
        doubts.add("the server acknowledged no update for %s s".formatted(STALL.toSeconds()));
        return;
      }
    }
    traffic
        .failure()
        .ifPresent(
            failure -> {
              if (failure instanceof AlreadyExistsException && rounds.isEmpty()) {
                throw failure;
              }
              doubts.add("before the kill, " + failure.getMessage());
            });
  }

  private Tally recoverAndCheck(Watch watch, UpdateSupply supply) {
    Optional<Duration> early = Optional.empty();
    boolean tryKill = settings.killInRecovery && rounds.size() % 2 == 1;
    double share = moments.nextDouble(0.2, 1);
    if (tryKill) {
      early =
          watch.start(
              Duration.ofNanos(
                  (long) (share * rounds.get(rounds.size() - 1).recovery().toNanos())));
      if (early.isEmpty()) {
        watch.kill();
      }
    }
    Duration recovery = early.orElseGet(() -> watch.requireStart(settings.startTimeout));
    Tally tally = new Tally();
    try (Backend backend = server.connect();
        Lookup lookup =
            new Lookup(
                backend,
                names,
                (step, done, total) -> progress.update(round() + "updates checked", done, total))) {
      check(journals.subList(rounds.size(), journals.size()), lookup, tally, supply);
      if (system.hasOutlivedTheKill(backend.info())) {
        doubts.add(
            "the kill did not reach the database behind the server, which has been running since"
                + " before it; start that with --start too, or end it with --kill");
      }
      rounds.add(tally.round(tryKill && early.isEmpty(), recovery));
      // A later crash can lose what an earlier one kept.
      if (isOver(tally)) {
        check(journals.subList(0, journals.size() - 1), lookup, tally, supply);
      }
    }
    return tally;
  }

  private void check(List<Path> files, Lookup lookup, Tally tally, UpdateSupply supply) {
    for (Path file : files) {
      JournalReader.Summary journal =
          JournalReader.read(
              file,
              (update, outcome) ->
                  lookup.ask(
                      update,
                      found -> {
                        tally.add(update, outcome, found);
                        if (outcome == JournalReader.Outcome.ACKNOWLEDGED
                            || Lookup.isWhole(found)) {
                          supply.survived(update);
                        }
                      }));
      system.add(journal);
    }
    lookup.finish().ifPresent(doubts::add);
  }

  /** Without a server to ask, every update is unverifiable. */
  private Tally unchecked() {

    Tally tally = new Tally();
    journals.forEach(
        file ->
            system.add(
                JournalReader.read(
                    file, (update, outcome) -> tally.add(update, outcome, Optional.empty()))));

    return tally;
  }
}
