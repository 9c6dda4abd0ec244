package io.snbkit.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Page;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.DiskJson;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.json.SweepJson.Calls;
import io.snbkit.results.json.SweepJson.Point;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets the series of one or more sweeps side by side. It judges no audit rule. */
public final class SweepReport {
  /** The name of this result in its JSON, whose fields are not those of a run's report. */
  public static final String CHECK = "sweeps";

  final List<SweepResult> sweeps;
  final List<SweepSeries> series;
  final List<DiskComparison> disks;
  private final List<String> unreadable;

  record Json(String notice, List<String> warnings, List<Series> series, List<Baseline> baselines)
      implements ResultFields {}

  record Series(
      String name,
      String source,
      String backend,
      SweepJson.Sync sync,
      String userLabel,
      String workload,
      String customMix,
      List<ComparedPoint> points) {}

  record ComparedPoint(@JsonUnwrapped Point point, List<DiskComparison.Ratios> againstDisk) {}

  record Baseline(String source, double syncedWritesPerSecond, @Nullable DiskJson disk) {}

  public SweepReport(List<SweepResult> sweeps, SuppliedResults supplied) {
    this.sweeps = sweeps;
    series = SweepSeries.of(sweeps);
    disks = DiskComparison.of(supplied);
    unreadable = supplied.unreadable();
  }

  Verdict verdict() {
    return sweeps.stream().map(SweepResult::verdict).reduce(Verdict.PASS, Verdict::and);
  }

  String notice() {
    boolean custom = sweeps.stream().anyMatch(SweepResult::hasCustomMix);
    return Figures.capitalised(SweepResult.NO_AUDIT_RUN)
        + "."
        + (custom ? " " + MixMark.NOTICE : "");
  }

  public CheckReport check() {
    List<String> doubts = ofEach(SweepResult::doubts);
    String figures = String.join("; ", ofEach(sweep -> List.of(sweep.figures())));
    List<TestCase> cases =
        sweeps.stream()
            .map(
                one ->
                    new TestCase(
                        one.source(), TestCase.Status.of(one.verdict()), one.figures(), ""))
            .toList();
    Json json =
        new Json(
            notice(),
            warnings(),
            series.stream().map(this::json).toList(),
            disks.stream()
                .map(
                    one ->
                        new Baseline(one.source(), one.writesPerSecond(), one.disk().orElse(null)))
                .toList());
    return new CheckReport(
        verdict(),
        sweeps.stream().map(SweepResult::duration).reduce(Duration.ZERO, Duration::plus),
        doubts,
        json,
        TestCase.withDoubts(cases, doubts),
        figures,
        CheckReport.summary(verdict(), figures + "; " + SweepResult.NO_AUDIT_RUN, doubts));
  }

  private Series json(SweepSeries one) {
    List<ComparedPoint> points = new ArrayList<>();
    for (Point point : one.points()) {
      points.add(
          new ComparedPoint(
              point, disks.stream().flatMap(disk -> ratios(disk, one, point).stream()).toList()));
    }
    SweepJson sweep = one.sweep().fields();
    return new Series(
        one.letter(),
        one.sweep().source(),
        one.backend(),
        one.sync(),
        sweep.label(),
        sweep.workload(),
        sweep.customMix(),
        points);
  }

  /** Updates that are not synced wait for no disk, and so get no ratio. */
  static Optional<DiskComparison.Ratios> ratios(DiskComparison disk, SweepSeries one, Point point) {
    return Optional.ofNullable(point.updates())
        .filter(updates -> point.sound() && one.sync() != SweepJson.Sync.OFF)
        .map(own -> disk.ratios(one.sweep().fields().disk(), own.perSecond(), own.meanMicros()));
  }

  /** Lists texts of every sweep, with their source if there are several. */
  List<String> ofEach(Function<SweepResult, List<String>> texts) {
    return sweeps.stream()
        .flatMap(
            sweep ->
                texts.apply(sweep).stream()
                    .map(text -> sweeps.size() == 1 ? text : sweep.source() + ": " + text))
        .toList();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>(ofEach(sweep -> sweep.fields().warnings()));
    if (differ(sweep -> sweep.subject().dataset())) {
      warnings.add("the sweeps are not known to have the same graph, so they may not compare");
    }
    if (differ(sweep -> sweep.subject().inputFingerprint())) {
      warnings.add("the sweeps played different update streams, so they may not compare");
    }
    if (differ(sweep -> sweep.fields().workload() + sweep.fields().customMix())) {
      warnings.add("the sweeps have different workloads, so they may not compare");
    }
    warnings.addAll(unreadable);
    return warnings;
  }

  private boolean differ(Function<SweepResult, String> fact) {
    return sweeps.stream().map(fact).collect(Collectors.toSet()).size() > 1;
  }

  /** Without a name, the page is named after its sweeps. */
  public Page page(String name) {
    List<String> sources = sweeps.stream().map(SweepResult::source).toList();
    return new Page(
        Page.INTERACTIVE,
        "Sweep report",
        name.isEmpty() ? "Sweep of " + String.join(", ", sources) : name,
        "These runs were rehearsals by snbkit's own runner.",
        notice(),
        new SweepSections(this).all());
  }

  /** Prints the series, their points and the warnings, for a terminal. */
  public void print(PrintWriter out) {
    series.forEach(
        one -> out.println(Display.withoutControls(one.label() + " (" + one.backend() + ")")));
    TextTable table =
        new TextTable(
            "Series",
            "Readers",
            "Writers",
            "Ops/s",
            "Reads/s",
            "p50",
            "p99",
            "p99.9",
            "Updates/s",
            "p50",
            "p99",
            "p99.9",
            "Verdict");
    for (SweepSeries one : series) {
      for (Point point : one.points()) {
        List<Object> row = new ArrayList<>(List.of(one.letter(), point.readers(), point.writers()));
        row.add(whole(point.all(), Calls::perSecond));
        addSide(row, point.reads());
        addSide(row, point.updates());
        row.add(EnumNames.id(point.verdict()));
        table.add(row);
      }
    }
    if (!series.isEmpty()) {
      table.print(out);
      out.println("Times are in µs. A dash means too few calls, or a run that did not end well.");
    }
    warnings().forEach(warning -> out.println("Warning: " + Display.withoutControls(warning)));
  }

  private static void addSide(List<Object> row, @Nullable Calls calls) {
    Stream.<Function<Calls, @Nullable Double>>of(
            Calls::perSecond, Calls::p50Micros, Calls::p99Micros, Calls::p999Micros)
        .forEach(figure -> row.add(whole(calls, figure)));
  }

  private static Object whole(@Nullable Calls calls, Function<Calls, @Nullable Double> figure) {
    Double value = calls == null ? null : figure.apply(calls);
    return value == null ? TextTable.NO_NUMBER : (Object) Math.round(value);
  }
}
