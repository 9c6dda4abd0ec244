package io.snbkit.bi.run;

import static java.util.stream.Collectors.joining;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.ScaleFactor;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a run will do. Making a plan refuses all that can be found wrong before the load.
 *
 * @param days has one day for each batch that may run
 * @param scaleFactor is 0 if neither the user nor the data gives it
 */
record RunPlan(
    BiDataset data,
    ParameterFiles parameters,
    List<LocalDate> days,
    int executions,
    Duration window,
    ScaleFactor scaleFactor,
    String tool) {

  private static final ScaleFactor UNKNOWN = new ScaleFactor(0, "unknown");

  static RunPlan of(
      BiDataset data, ParameterFiles parameters, BiTarget target, RunSettings settings) {
    requireEveryQuery(target.implemented());
    target.requireBatches(data);
    ScaleFactor scaleFactor =
        settings.scaleFactor().isPresent()
            ? new ScaleFactor(settings.scaleFactor().getAsDouble(), "given by --scale-factor")
            : data.scaleFactor().orElse(UNKNOWN);
    return new RunPlan(
        data,
        parameters,
        days(data, settings),
        settings.executions(),
        settings.window(),
        scaleFactor,
        settings.name().map(RunPlan::givenName).orElseGet(() -> ownName(target)));
  }

  private static void requireEveryQuery(Set<BiQuery> implemented) {
    String missing =
        Arrays.stream(BiQuery.values())
            .filter(query -> !implemented.contains(query))
            .map(BiQuery::name)
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      throw new InvalidArgumentException(
          "a run needs all 20 reads, and the target lacks %s; write them in the project's queries/bi/"
              .formatted(missing));
    }
  }

  private static List<LocalDate> days(BiDataset data, RunSettings settings) {
    List<LocalDate> all = data.days();
    if (all.isEmpty()) {
      throw new InvalidArgumentException(
          "%s has no daily batch; a run needs inserts/ and deletes/ beside initial_snapshot/"
              .formatted(data.root()));
    }
    int batches = settings.batches().orElse(all.size());
    if (batches > all.size()) {
      throw new InvalidArgumentException(
          "--batches is %s, but %s has only %s; give fewer, or leave the option out"
              .formatted(batches, data.root(), all.size()));
    }
    return all.subList(0, batches);
  }

  private static String givenName(String name) {
    if (name.isBlank() || !TimingFiles.toolName(name).equals(name.strip())) {
      throw new InvalidArgumentException(
          "--name is %s, which %s cannot hold; give a name that starts with a letter, and has no pipe, quote or backslash"
              .formatted(Display.value(name), TimingFiles.TIMINGS));
    }
    return name.strip();
  }

  private static String ownName(BiTarget target) {
    String name = TimingFiles.toolName(Secrets.BY_POSITION.hide(target.describe().name()));
    return name.isEmpty() ? "unnamed" : name;
  }

  int readsOfABatch() {
    return Variant.values().length * executions;
  }

  /** Says what will run, and what was chosen for the user. */
  List<String> describe() {
    List<String> lines = new ArrayList<>();
    String later =
        " and up to %s, with a window of %s"
            .formatted(RunSummary.throughputBatches(days.size() - 1), Figures.duration(window));
    lines.add(
        "Running the power batch%s, on %s; a batch has %s reads"
            .formatted(days.size() == 1 ? "" : later, tool, Figures.count(readsOfABatch())));
    lines.add(
        scaleFactor.equals(UNKNOWN)
            ? "The data does not show its scale factor, so there will be no score @SF; give"
                + " --scale-factor for those"
            : "Scale factor %s: %s"
                .formatted(Figures.plain(scaleFactor.value()), scaleFactor.source()));
    // Datagen's smallest sets have quiet days, but so has a set whose copy was cut short.
    List<LocalDate> quiet = days.stream().filter(this::isQuiet).toList();
    if (!quiet.isEmpty()) {
      lines.add(
          "Warning: the data has no inserts or deletes for %s of the %s days, first for %s"
              .formatted(quiet.size(), days.size(), quiet.get(0)));
    }
    return lines;
  }

  private boolean isQuiet(LocalDate day) {
    return Stream.of(data.inserts(day), data.deletes(day))
        .noneMatch(tables -> Stream.of(BiTable.values()).anyMatch(tables::has));
  }
}
