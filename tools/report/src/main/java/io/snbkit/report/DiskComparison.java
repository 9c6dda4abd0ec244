package io.snbkit.report;

import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.results.json.DiskJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.Optional;

/**
 * Sets updates against the synced writes that {@code calibrate} has measured on some disk.
 *
 * @param source the name of the calibration's file
 * @param writesPerSecond fio's figure, or without fio snbkit's own
 */
record DiskComparison(String source, double writesPerSecond, Optional<DiskJson> disk) {
  static final String RATE = "Updates a second ÷ synced writes a second";
  static final String LATENCY = "Mean update ÷ mean synced write";

  /**
   * The ratios of one run.
   *
   * @param sameDisk whether the database is known to be on the measured file system
   */
  record Ratios(String source, boolean sameDisk, double rateRatio, double latencyRatio) {}

  static List<DiskComparison> of(SuppliedResults supplied) {
    return supplied.of(CalibrationJson.class).stream().flatMap(item -> of(item).stream()).toList();
  }

  private static Optional<DiskComparison> of(SuppliedResult<CalibrationJson> item) {
    Optional<DiskJson> disk = Optional.ofNullable(item.fields().disk());
    return syncedJob(disk)
        .map(DiskJson.Job::callsPerSecond)
        .or(() -> Optional.ofNullable(item.fields().syncedWritesPerSecond()))
        .filter(rate -> rate > 0)
        .map(rate -> new DiskComparison(item.source(), rate, disk));
  }

  private static Optional<DiskJson.Job> syncedJob(Optional<DiskJson> disk) {
    return disk.stream()
        .flatMap(own -> own.jobs().stream())
        .filter(job -> job.name().equals(DiskJson.SYNCED_WRITE))
        .findFirst();
  }

  /** The writes follow each other, so this is the time of a write together with its sync. */
  double meanMicros() {
    return 1e6 / writesPerSecond;
  }

  boolean isDisk(String id) {
    return !id.isEmpty() && disk.filter(own -> own.id().equals(id)).isPresent();
  }

  Ratios ratios(String diskId, double updatesPerSecond, double meanUpdateMicros) {
    return new Ratios(
        source,
        isDisk(diskId),
        updatesPerSecond / writesPerSecond,
        meanUpdateMicros / meanMicros());
  }

  /** Compares a run's updates, unless it had none or is known not to have synced them. */
  Optional<Ratios> ratios(BenchmarkRun run) {
    Phase phase = run.measured();
    long updates = phase.count(OperationType.Kind.UPDATE);
    double micros =
        phase.operations().entrySet().stream()
            .filter(entry -> entry.getKey().kind() == OperationType.Kind.UPDATE)
            .mapToDouble(entry -> entry.getValue().count() * entry.getValue().service().mean())
            .sum();
    boolean unsynced = run.subject().filter(ResultSubject::unsynced).isPresent();
    return updates == 0 || unsynced || Double.isNaN(micros)
        ? Optional.empty()
        : Optional.of(ratios("", phase.throughput() * updates / phase.total(), micros / updates));
  }

  static Cell cell(double ratio) {
    return Cell.number(Figures.significant(ratio, 3));
  }

  /** Says where the baseline was measured and what it found, with fio's table if there is one. */
  void describe(Section section) {
    String place =
        disk.map(own -> "%s on the machine %s".formatted(own.folder(), own.host()))
            .orElse("a folder that the file does not name");
    section.heading("The disk, from " + source);
    section.paragraph(
        "Measured in %s: %s synced writes a second, one at a time, or %s µs each. That is %s."
            .formatted(
                place,
                Figures.decimal(writesPerSecond, 0),
                Figures.micros(meanMicros()),
                syncedJob(disk).isPresent()
                    ? "the figure of %s, for 4 KiB".formatted(disk.orElseThrow().fio())
                    : "snbkit's own figure, for %s bytes".formatted(CalibrationJson.SYNCED_BYTES)));
    disk.map(DiskJson::remark)
        .filter(remark -> !remark.isEmpty())
        .ifPresent(remark -> section.paragraph("Remark: " + remark + "."));
    Section.Table table =
        section.table(
            "Job", "KiB", "Threads", "Calls a second", "MB a second", "p50, µs", "p99, µs");
    for (DiskJson.Job job : disk.map(DiskJson::jobs).orElse(List.of())) {
      table.row(
          job.name(),
          job.blockBytes() / 1024L,
          (long) job.threads(),
          Cell.decimal(job.callsPerSecond(), 0),
          Cell.decimal(job.bytesPerSecond() / 1e6, 1),
          Cell.micros(job.p50Micros()),
          Cell.micros(job.p99Micros()));
    }
  }
}
