package io.snbkit.audit.load;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.verification.LoadCheck;
import io.snbkit.dataset.verification.LoadFindings;
import io.snbkit.dataset.verification.OpenGraphCounter;
import io.snbkit.dataset.verification.SharedReading;
import io.snbkit.queries.Project;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.LoadJson;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Loads a database, or takes someone else's load, and compares it with the files. The calls open
 * and close the backend themselves, so the caller must not have it open. The fields of their
 * reports are a {@link LoadJson}.
 *
 * @param settings the backend's settings, and for a load those of {@link BulkLoader}
 */
public record VerifiedLoad(
    String url, Map<String, String> settings, Dataset dataset, Progress progress) {
  private static final Duration TIME_TO_RESTART = Duration.ofSeconds(30);
  private static final Duration POLL = Duration.ofMillis(250);

  /**
   * Loads and verifies. The report's duration is that of the load alone. An earlier load that
   * {@link BulkLoader#IF_EMPTY} keeps is not verified, so that a restart stays quick.
   */
  public CheckReport load() {
    boolean mayRestart =
        Project.at(url).flatMap(Project::loadCommand).isPresent()
            && Providers.of(url, settings).location(url) == BackendProvider.Location.SERVER
            && answers();
    SharedReading reading = new SharedReading(dataset);
    List<BulkLoader.Step> steps =
        Providers.ability(url, settings, BulkLoader.class, "load")
            .load(url, settings, reading.forLoader(), progress);
    if (steps.isEmpty() && Boolean.parseBoolean(settings.get(BulkLoader.IF_EMPTY))) {
      return CheckReport.single(
              "load", Verdict.PASS, "", Duration.ZERO, new LoadJson(List.of(), null))
          .withTexts(
              "an earlier load", Secrets.url(url) + " is loaded already, and stays as it is");
    }
    return afterLoad(steps, reading, mayRestart);
  }

  private boolean answers() {
    try (Backend backend = Providers.of(url, settings).open(url, settings)) {
      LoadCheck.requireAnswer(backend);
      return true;
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      return false;
    }
  }

  /** A load command often restarts its server, and ends before that listens again. */
  private void awaitRestart() {
    long limit = TIME_TO_RESTART.toSeconds();
    for (Deadline end = Deadline.after(TIME_TO_RESTART); !answers() && !end.hasPassed(); ) {
      progress.update("Waiting for the server, seconds", limit - end.left().toSeconds(), limit);
      Futures.sleep(POLL);
    }
  }

  private CheckReport afterLoad(
      List<BulkLoader.Step> steps, SharedReading reading, boolean mayRestart) {
    long started = System.nanoTime();
    LoadFindings findings;
    try {
      if (mayRestart) {
        awaitRestart();
      }
      findings = compare(reading);
    } catch (SnbException e) {
      // An offline importer leaves a database that is loaded and not yet running.
      findings =
          LoadFindings.NONE.withDoubt(
              e.getMessage() + ". Verify it later with 'snbkit load --verify-only'");
    }
    return new LoadVerdict(findings, true).report(steps, since(started));
  }

  /**
   * Verifies what the database holds, and changes nothing.
   *
   * @throws SnbException if the database cannot be reached at all, or a file is wrong
   */
  public CheckReport verify() {
    long started = System.nanoTime();
    return new LoadVerdict(compare(new SharedReading(dataset)), false)
        .report(List.of(), since(started));
  }

  /** Verifies a load that the caller has just made in these steps, or without any another's. */
  public CheckReport verify(List<BulkLoader.Step> steps) {
    return steps.isEmpty() ? verify() : afterLoad(steps, new SharedReading(dataset), false);
  }

  /** Tells whether a load without a verdict merely went unverified, with no sign of a fault. */
  public static boolean isMerelyUnverified(CheckReport report) {
    return report.verdict() == Verdict.INCONCLUSIVE
        && report.fields() instanceof LoadJson load
        && Stream.ofNullable(load.verification())
            .flatMap(verification -> verification.tables().stream())
            .noneMatch(
                table -> table.status() == LoadJson.Status.SUSPECT && table.counted() == null);
  }

  private static Duration since(long startedNanos) {
    return Duration.ofNanos(System.nanoTime() - startedNanos);
  }

  private LoadFindings compare(SharedReading reading) {
    BackendProvider provider = Providers.of(url, settings);
    Map<String, Long> counts = Map.of();
    List<String> doubts = new ArrayList<>();
    try {
      // The provider opens the database itself, and an embedded one has only one owner at a time.
      if (provider instanceof GraphCounter counter && !(counter instanceof OpenGraphCounter)) {
        counts = counter.count(url, settings);
      }
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      doubts.add("the tables could not be counted: " + e.getMessage());
    }
    LoadCheck check = null;
    try (Backend backend =
        provider instanceof OpenGraphCounter slow
            ? slow.open(url, settings, progress)
            : provider.open(url, settings)) {
      // A remote backend opens without its server, and the files need not be read for nothing.
      LoadCheck.requireAnswer(backend);
      if (provider instanceof OpenGraphCounter counter) {
        counts = counter.count(backend);
      }
      check = new LoadCheck(reading, counts, progress);
      check.compareSample(backend);
    } catch (SnbException e) {
      if (check == null && (counts.isEmpty() || Thread.currentThread().isInterrupted())) {
        throw e;
      }
      check = check == null ? new LoadCheck(reading, counts, progress) : check;
      doubts.add("the sample was not compared in full: " + e.getMessage());
    }
    LoadFindings findings = check.findings();
    for (String doubt : doubts) {
      findings = findings.withDoubt(doubt);
    }
    return findings;
  }
}
