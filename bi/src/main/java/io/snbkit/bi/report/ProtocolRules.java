package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.report.rules.Rule;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.text.Figures;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** The rules that the run's own files can show. */
record ProtocolRules(RecordedRun run) {
  private static final double SMALLEST_SCALE_FACTOR = 30;
  private static final LocalDate FIRST_DAY = LocalDate.of(2012, 11, 29);

  List<Rule> all() {
    return List.of(
        complete(),
        scaleFactor(),
        load(),
        ofBatches(BiRule.DAYS, this::days),
        ofBatches(BiRule.WRITES, this::writes),
        ofBatches(BiRule.VARIANTS, this::variants),
        ofBatches(BiRule.EXECUTIONS, this::executions),
        ofBatches(BiRule.SEQUENTIAL, this::sequential),
        ofBatches(BiRule.WARMUP, this::warmup),
        window());
  }

  private Rule ofBatches(BiRule id, Supplier<Rule> judge) {
    return run.finishedBatches().isEmpty() ? id.missing("no batch is complete") : judge.get();
  }

  /** Allows for times that were rounded when they were written. */
  static boolean fitsInto(double parts, double whole) {
    return parts <= whole * 1.001 + 0.001;
  }

  Rule complete() {
    BiRule id = BiRule.COMPLETE;
    if (run.contradiction().isPresent()) {
      return id.inconclusive(run.contradiction().get());
    }
    String ending = run.own().map(BiRunJson::ending).orElse("");
    List<String> doubts = run.result().map(ResultJson::doubts).orElse(List.of());
    String account =
        doubts.isEmpty() ? "its ending is '%s'".formatted(ending) : String.join("; ", doubts);
    if (ending.equals("error") || ending.equals("timeout")) {
      return id.failed(account);
    }
    List<RecordedBatch> batches = run.batches();
    Optional<RecordedBatch> unfinished =
        batches.stream().filter(one -> !one.isFinished()).findFirst();
    if (unfinished.isPresent() && batches.indexOf(unfinished.get()) < batches.size() - 1) {
      return id.failed(unfinished.get().name() + " is unfinished, but later ones follow");
    }
    Optional<String> cut =
        run.own().isEmpty() || List.of("window", "last-day", "batches").contains(ending)
            ? unfinished.map(batch -> batch.name() + " is unfinished")
            : Optional.of(account);
    if (cut.isPresent()) {
      // The specification lets the window end in the middle of a batch.
      return run.scores().window().shortfall().isEmpty()
          ? id.judged(true, cut.get() + ", but the window was full by then")
          : id.inconclusive(cut.get());
    }
    if (batches.isEmpty()) {
      return id.inconclusive("the timings have no rows");
    }
    String found = RecordedBatch.count(batches.size());
    if (run.own().isPresent()) {
      return id.judged(true, found + ", as in " + BiRunJson.FILE);
    }
    return run.benchmarkSeconds().isPresent()
        ? id.judged(
            true, "%s, and %s, which a loop writes last".formatted(found, TimingFiles.BENCHMARK))
        : id.missing(
            "%s, but no %s, which a loop writes last".formatted(found, TimingFiles.BENCHMARK));
  }

  private Rule scaleFactor() {
    // 'bi run' writes 0 for a scale factor that it could not learn.
    if (run.timings().stream().allMatch(row -> row.scaleFactor() == 0)) {
      return BiRule.SCALE_FACTOR.missing("the timings state none");
    }
    String source = run.own().map(BiRunJson::scaleFactorSource).orElse("as the timings state");
    return run.scores()
        .scaleFactor()
        .map(
            factor ->
                BiRule.SCALE_FACTOR.judged(
                    factor >= SMALLEST_SCALE_FACTOR, Figures.plain(factor) + ", " + source))
        .orElse(BiRule.SCALE_FACTOR.failed("the timings name several"));
  }

  private Rule load() {
    OptionalDouble seconds = run.scores().loadSeconds();
    Optional<String> flaw = run.scores().flawOfLoad();
    if (flaw.isEmpty()) {
      return BiRule.LOAD.judged(true, Seconds.text(seconds.orElseThrow()));
    }
    return seconds.isEmpty() ? BiRule.LOAD.missing(flaw.get()) : BiRule.LOAD.failed(flaw.get());
  }

  private Rule days() {
    List<Timing> rows = run.timings();
    LocalDate first = rows.get(0).day();
    // 'bi run' starts with its data's first day, which other settings of Datagen may move.
    if (run.own().isEmpty() && !first.equals(FIRST_DAY)) {
      return BiRule.DAYS.failed("the first day is %s, and not %s".formatted(first, FIRST_DAY));
    }
    LocalDate last = first;
    for (Timing row : rows) {
      if (!row.day().equals(last) && !row.day().equals(last.plusDays(1))) {
        return BiRule.DAYS.failed("%s follows %s".formatted(row.day(), last));
      }
      if (row.power() != row.day().equals(first)) {
        String kind = row.power() ? "power" : "throughput";
        return BiRule.DAYS.failed("%s has a %s batch".formatted(row.day(), kind));
      }
      last = row.day();
    }
    return BiRule.DAYS.judged(true, last.equals(first) ? first.toString() : first + " to " + last);
  }

  private Rule writes() {
    for (RecordedBatch batch : run.finishedBatches()) {
      OptionalDouble writes = batch.total(Timing.WRITES);
      Optional<String> flaw = batch.flawOf(Timing.WRITES);
      if (flaw.isPresent()) {
        return writes.isPresent()
            ? BiRule.WRITES.failed(flaw.get())
            : BiRule.WRITES.missing(flaw.get() + ", as after LDBC's Neo4j loop or its --queries");
      }
      if (!fitsInto(batch.precomputationSeconds(), writes.orElseThrow())) {
        return BiRule.WRITES.failed(
            "in %s the precomputations took %s, but the writes only %s"
                .formatted(
                    batch.name(),
                    Seconds.text(batch.precomputationSeconds()),
                    Seconds.text(writes.orElseThrow())));
      }
    }
    return BiRule.WRITES.judged(
        true, "timed in " + RecordedBatch.count(run.finishedBatches().size()));
  }

  private List<RecordedBatch> batchesWithListedReads() {
    return run.finishedBatches().stream().filter(batch -> !batch.listsOnlyTotals()).toList();
  }

  /** A batch that lists only its totals neither breaks nor meets a rule about its single reads. */
  private Rule metIfListed(BiRule id, String found) {
    return run.finishedBatches().stream()
        .filter(RecordedBatch::listsOnlyTotals)
        .findFirst()
        .map(batch -> id.missing(batch.name() + " lists its totals, but no single read"))
        .orElse(id.judged(true, found));
  }

  private Rule variants() {
    for (RecordedBatch batch : batchesWithListedReads()) {
      Optional<String> flaw = batch.flawOfVariants();
      if (flaw.isPresent()) {
        return BiRule.VARIANTS.failed(flaw.get());
      }
    }
    // The reads of a throughput batch may run concurrently, and so end in any order.
    Variant last = Variant.BI1;
    for (Timing row : run.scores().powerBatch().map(RecordedBatch::rows).orElse(List.of())) {
      Variant next = Variant.ofLabel(row.step()).orElse(last);
      if (next.compareTo(last) < 0) {
        return BiRule.VARIANTS.failed("%s follows %s in the power batch".formatted(next, last));
      }
      last = next;
    }
    return metIfListed(
        BiRule.VARIANTS, "all 28 in " + RecordedBatch.count(run.finishedBatches().size()));
  }

  private Rule executions() {
    for (RecordedBatch batch : batchesWithListedReads()) {
      for (Variant variant : Variant.values()) {
        int count = batch.times(variant).size();
        if (count != Variant.EXECUTIONS) {
          return BiRule.EXECUTIONS.failed("%s of %s in %s".formatted(count, variant, batch.name()));
        }
      }
    }
    return metIfListed(BiRule.EXECUTIONS, Variant.EXECUTIONS + " of each variant");
  }

  private Rule sequential() {
    Optional<RecordedBatch> power = run.scores().powerBatch().filter(RecordedBatch::isFinished);
    if (power.isEmpty()) {
      return BiRule.SEQUENTIAL.missing("there is no complete power batch");
    }
    double block = power.get().total(Timing.READS).orElseThrow();
    double sum = power.get().variantSeconds();
    return BiRule.SEQUENTIAL.judged(
        fitsInto(sum, block),
        "the reads add up to %s, in a block of %s"
            .formatted(Seconds.text(sum), Seconds.text(block)));
  }

  private Rule warmup() {
    List<RecordedBatch> batches = run.batches();
    if (!batches.get(0).power()) {
      return BiRule.WARMUP.failed("the timings start with a throughput batch");
    }
    boolean repeated =
        batches.stream().skip(1).anyMatch(RecordedBatch::power)
            || batches.get(0).times(Timing.READS).size() > 1;
    return BiRule.WARMUP.judged(
        !repeated, repeated ? "the power batch ran more than once" : "the power batch comes first");
  }

  private Rule window() {
    ThroughputWindow window = run.scores().window();
    if (window.flaw().isPresent()) {
      return BiRule.WINDOW.inconclusive(window.flaw().get());
    }
    boolean full = window.shortfall().isEmpty();
    return !full && complete().status() == Rule.Status.INCONCLUSIVE
        ? BiRule.WINDOW.inconclusive(window + ", in a run that may be incomplete")
        : BiRule.WINDOW.judged(full, window.toString());
  }
}
