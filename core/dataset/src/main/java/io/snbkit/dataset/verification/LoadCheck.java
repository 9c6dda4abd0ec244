package io.snbkit.dataset.verification;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.verification.LoadFindings.Difference;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Compares a database with the files that it was loaded from, by the size of each table and by a
 * sample of its rows. It changes nothing. It streams the files a few times, and neither its memory
 * nor its number of questions grows with the scale factor.
 */
public final class LoadCheck {
  private static final Duration CALL_LIMIT = Duration.ofSeconds(30);
  private static final String COUNT = "the count";

  private final Dataset dataset;
  private final Map<String, Long> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final GraphFiles files;
  private final GraphCensus census;
  private final Progress progress;
  private final Evidence evidence;
  private final Set<GraphTable> rightSize = new HashSet<>();
  private final Set<GraphTable> tooSmall = new HashSet<>();
  private Optional<GraphFingerprint> fingerprint = Optional.empty();
  private Optional<GraphFingerprint> loadedFrom = Optional.empty();
  private Optional<String> updates = Optional.empty();

  /**
   * Reads the files, unless a loader has shared its reading, and compares their sizes.
   *
   * @param counts what a {@link GraphCounter} gave, which may be nothing
   * @throws InvalidArgumentException if a file is wrong
   */
  public LoadCheck(SharedReading reading, Map<String, Long> counts, Progress progress) {
    dataset = reading.dataset();
    this.progress = progress;
    this.counts.putAll(counts);
    files = new GraphFiles(dataset, progress);
    evidence = new Evidence(progress);
    census = reading.census().orElseGet(GraphCensus::new);
    if (reading.census().isEmpty()) {
      fingerprint = Optional.of(census.take(dataset, progress));
    }
    GraphTable.ALL.forEach(this::compareSize);
    if (this.counts.getOrDefault(GraphCounter.UPDATES, 0L) > 0) {
      updates = Optional.of("it says so itself");
    }
  }

  /**
   * Asks a backend for its name, with the time limit of every other call.
   *
   * @throws SnbException if it does not answer
   */
  public static void requireAnswer(Backend backend) {
    try (TimeLimitedBackend limited = new TimeLimitedBackend(backend, CALL_LIMIT)) {
      limited.info();
    }
  }

  /** A loader may keep a repeated row or merge it, and neither is a fault. */
  private void compareSize(GraphTable table) {
    Long counted = counts.get(table.name());
    if (counted == null) {
      return;
    }
    long rows = census.of(table).rows();
    long wanted = counted > 0 && counted < rows ? new DistinctRows(files).count(table, rows) : rows;
    if (counted == wanted) {
      rightSize.add(table);
    } else if (counted < wanted) {
      tooSmall.add(table);
    }
  }

  /** Compares the sample. What it has found stays, even if it ends with an exception. */
  public void compareSample(Backend backend) {
    try (TimeLimitedBackend limited = new TimeLimitedBackend(backend, CALL_LIMIT)) {
      loadedFrom = GraphFingerprint.parse(limited.info().dataset());
      fingerprint = fingerprint.or(() -> loadedFrom.map(held -> held.ofFilesIn(dataset, progress)));
      if (updates.isEmpty() && rightSize.size() < GraphTable.ALL.size()) {
        updates = appliedUpdate(limited);
      }
      SampleComparison sample = new SampleComparison(evidence, limited, files, census);
      sample.elements();
      if (tableDifferences().stream().noneMatch(Difference::certain)) {
        sample.remainingTables(rightSize::contains, updates.isPresent());
      }
    }
  }

  /** Every command sends the updates from the start of the streams, so the first few tell. */
  private Optional<String> appliedUpdate(Backend backend) {
    try (Stream<ScheduledUpdate> rows = dataset.updates()) {
      return new UpdateFinder(backend)
          .firstApplied(
              rows.limit(UpdateFinder.UPDATES_BEFORE_A_RUN).map(ScheduledUpdate::update).toList())
          .map(update -> "it holds %s from the update streams".formatted(Outcome.name(update)));
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      // A load needs no streams, and the sample reports a backend that fails.
      return Optional.empty();
    }
  }

  public LoadFindings findings() {
    List<Difference> differences = tableDifferences();
    if (loadedFrom.isPresent()
        && fingerprint.isPresent()
        && !loadedFrom.get().isOfSameGraph(fingerprint.get())) {
      String text =
          "the database was loaded from the graph %s, and these files hold %s"
              .formatted(loadedFrom.get().id(), fingerprint.get().id());
      differences.add(new Difference(List.of(), "the fingerprint", text, 1, true, false));
    }
    return new LoadFindings(
        GraphTable.ALL.stream().map(this::table).toList(),
        differences,
        updates,
        evidence.partialFailures());
  }

  private LoadFindings.Table table(GraphTable table) {
    return new LoadFindings.Table(
        table,
        census.of(table).rows(),
        Optional.ofNullable(counts.get(table.name())),
        rightSize.contains(table),
        evidence.agreedRows(table),
        evidence.failsOnSomeRows(table),
        evidence.obstacles(table));
  }

  private List<Difference> tableDifferences() {
    List<Difference> all = new ArrayList<>();
    GraphTable.ALL.forEach(table -> sizeDifference(table).ifPresent(all::add));
    evidence.differences().forEach(found -> all.add(weighed(found)));
    return all;
  }

  private Optional<Difference> sizeDifference(GraphTable table) {
    long rows = census.of(table).rows();
    Long counted = counts.get(table.name());
    boolean surplus = !tooSmall.contains(table) && !StaticTables.ALL.contains(table);
    if (counted == null || rightSize.contains(table) || (surplus && updates.isPresent())) {
      return Optional.empty();
    }
    String text =
        "the database has %s rows, and the files have %s"
            .formatted(Figures.count(counted), Figures.count(rows));
    return Optional.of(new Difference(List.of(table), COUNT, text, 1, true, surplus));
  }

  /** Two queries may share a mistake, so they do not outweigh a count that is right. */
  private Difference weighed(Difference found) {
    return found.source().startsWith(Evidence.PROBE) || !rightSize.containsAll(found.suspects())
        ? found
        : new Difference(
            found.suspects(),
            found.source(),
            found.example(),
            found.times(),
            false,
            found.surplus());
  }
}
