package io.snbkit.cli;

import io.snbkit.bi.report.BiComparison;
import io.snbkit.bi.report.BiReport;
import io.snbkit.bi.report.BiRunFiles;
import io.snbkit.bi.report.RecordedRun;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.results.FoundRun;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.report.AuditReport;
import io.snbkit.report.BaselineComparison;
import io.snbkit.report.BenchmarkRun;
import io.snbkit.report.SweepReport;
import io.snbkit.report.SweepResult;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.evidence.ResultKinds;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Page;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = {
      "Judges a run by the audit rules, and writes its report.",
      "It reads the result files of the official driver or of 'snbkit bench'. It also shows the"
          + " --json files of validate, driver, acid, durability, load and calibrate that lie in"
          + " the folder. For the sweeps of 'snbkit bench' it plots their figures side by side, and"
          + " judges no rule.",
      "On the folder of 'snbkit bi run', or of LDBC's own BI scripts, it also gives the power and"
          + " throughput scores, and takes the --json file of 'snbkit bi validate' as evidence."
    },
    footer =
        "%nExamples:%n  snbkit report results --out report.html%n  snbkit report results --baseline"
            + " last-release --threshold 15%n  snbkit report synced unsynced --with calibrate.json"
            + " --out sweeps.html")
final class ReportCommand extends Subcommand {
  private static final List<String> ONLY_FOR_A_RUN =
      List.of("--vouch", "--system", "--price", "--data", "--updates", "--trial", "--baseline");

  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description =
          "The run's folder, its results log, results.json or timings.csv, or a sweep's folder.")
  private Path results;

  @Parameters(
      index = "1..*",
      paramLabel = "SWEEP",
      description = "Further sweeps, to set beside the first.")
  private List<Path> moreSweeps = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the report as .html, .md or .json. It can be given several times.")
  private List<Path> outputs = new ArrayList<>();

  @Option(
      names = "--with",
      paramLabel = "FILE",
      description = "Another command's --json file from elsewhere. It can be given several times.")
  private List<Path> evidence = new ArrayList<>();

  @Option(
      names = "--vouch",
      paramLabel = "FILE",
      description =
          "Like --with, but the file counts even if it cannot show that it is about this run's"
              + " system and data. The report says that you vouch for it.")
  private List<Path> vouched = new ArrayList<>();

  @Option(
      names = "--system",
      paramLabel = "FILE",
      description = "The system's name, parts and prices (default: DIR/system.properties).")
  private @Nullable Path system;

  @Option(names = "--name", paramLabel = "TEXT", description = "The system's name.")
  private String name = "";

  @Option(names = "--price", paramLabel = "AMOUNT", description = "The system's three-year cost.")
  private String price = "";

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "The run's data set (default: where its configuration says).")
  private @Nullable Path data;

  @Mixin private UpdatesOption updates;

  @Option(
      names = "--trial",
      description =
          "Leave the rules about an audit's size and form, and those without evidence, out of the"
              + " verdict.")
  private boolean trial;

  @Option(
      names = "--baseline",
      paramLabel = "OTHER",
      description =
          "An earlier run of the same workload, named as DIR is. The exit code then tells only"
              + " whether this one regressed or answered wrongly.")
  private @Nullable Path baseline;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      converter = Percent.class,
      description = "By how much a figure may get worse (default: 10).")
  private double threshold = 10;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "The latency to compare: p50, p90, p95, p99 or mean (default: p50).")
  private Comparison.Metric metric = Comparison.Metric.P50;

  @Mixin private ReportFiles reports;

  /** Takes a number with or without its percent sign. */
  static final class Percent implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches(" *[0-9]{1,6}([.,][0-9]{1,2})? *%? *")) {
        throw new CommandLine.TypeConversionException("give a percentage, such as 10 or 2.5");
      }
      return Double.valueOf(text.replace("%", "").replace(',', '.'));
    }
  }

  @Override
  public Integer call() {
    if (baseline == null
        && !Collections.disjoint(givenOptions(), List.of("--threshold", "--metric"))) {
      throw wrongUsage("--threshold and --metric are for a comparison; give --baseline too");
    }
    if (!moreSweeps.isEmpty() || SweepResult.find(results).isPresent()) {
      return ofSweeps();
    }
    if (baseline != null && SweepResult.find(baseline).isPresent()) {
      throw wrongUsage(baseline + " is a sweep; give --baseline the folder of one of its points");
    }
    List<BiRunFiles> biRuns = RunWorkloads.biRunsAt(results, err()::println);
    return biRuns.isEmpty() ? ofInteractiveRun() : ofBiRun(biRuns);
  }

  private int ofBiRun(List<BiRunFiles> found) {
    for (String option : List.of("--data", "--updates")) {
      if (givenOptions().contains(option)) {
        throw wrongUsage(
            "%s is for an Interactive run, and %s is a BI run; leave it out"
                .formatted(option, results));
      }
    }
    Optional<BiRunFiles> earlier =
        Optional.ofNullable(baseline).map(other -> RunWorkloads.biBaseline(results, other));
    BiRunFiles files = BiRunFiles.only(results, found, earlier);
    warnIfSame(earlier.filter(files::isSame));
    List<Path> inputs = new ArrayList<>(files.all());
    earlier.map(BiRunFiles::all).ifPresent(inputs::addAll);
    SystemDescription description = describeSystem(files.folder(), inputs);
    SuppliedResults supplied = gather(ResultKinds.BI, files.folder(), inputs);
    prepare(inputs, BiRunFiles::isResultFile);
    RecordedRun run = RecordedRun.read(files);
    Optional<BiComparison> comparison =
        earlier.map(other -> new BiComparison(run, RecordedRun.read(other), metric, threshold));
    BiReport report = new BiReport(run, supplied, description, trial, comparison);
    CheckReport check = report.check();
    ResultSubject subject = run.subject().orElseGet(new SubjectRecorder()::finish);
    report.print(out());
    write(check.json(BiReport.CHECK, subject), report::page);
    return reports.conclude(BiReport.CHECK, check, subject);
  }

  private void warnIfSame(Optional<?> sameRun) {
    if (sameRun.isPresent()) {
      warn("the run and the baseline are the same files, so the comparison can find nothing");
    }
  }

  /** Reads what the owner states about the system, and adds its file to the inputs. */
  private SystemDescription describeSystem(Path folder, List<Path> inputs) {
    Optional<Path> file =
        Optional.ofNullable(system)
            .or(() -> CompressedFiles.find(folder.resolve(SystemDescription.FILE)));
    file.ifPresent(inputs::add);
    return SystemDescription.read(
        file, Map.of(SystemDescription.NAME, name, SystemDescription.TOTAL_PRICE, price));
  }

  /** Reads the other commands' results, and adds their files to the inputs. */
  private SuppliedResults gather(ResultKinds kinds, Path folder, List<Path> inputs) {
    SuppliedResults supplied =
        SuppliedResults.gather(kinds, List.of(folder), evidence, vouched, allOutputs());
    inputs.addAll(supplied.files());
    return supplied;
  }

  private int ofInteractiveRun() {
    Optional<FoundRun> earlier =
        Optional.ofNullable(baseline)
            .map(other -> RunWorkloads.interactiveBaseline(results, other));
    FoundRun found = FoundRun.find(results, earlier);
    warnIfSame(earlier.filter(found::isSame));
    List<Path> inputs = new ArrayList<>(found.inputs());
    SystemDescription description = describeSystem(found.files().folder(), inputs);
    SuppliedResults supplied = gather(ResultKinds.INTERACTIVE, found.files().folder(), inputs);
    if (data == null && updates.folder().isPresent()) {
      throw wrongUsage("--updates needs --data, the data set that the streams belong to");
    }
    Optional<Dataset> dataset = Optional.ofNullable(data).map(updates::open);
    earlier.map(FoundRun::inputs).ifPresent(inputs::addAll);
    prepare(inputs, RunFiles::isResultFile);
    BenchmarkRun run = BenchmarkRun.read(found, dataset, progress());
    AuditReport report =
        new AuditReport(
            run,
            supplied,
            description,
            trial,
            earlier
                .map(other -> BenchmarkRun.read(other, dataset, progress()))
                .map(other -> new BaselineComparison(run, other, metric, threshold)));
    CheckReport check = report.check();
    ResultSubject subject = run.subject().orElseGet(new SubjectRecorder()::finish);
    report.print(out());
    write(check.json("report", subject), report::page);
    return reports.conclude(check, subject);
  }

  private int ofSweeps() {
    List<Path> files =
        Folders.distinct(Stream.concat(Stream.of(results), moreSweeps.stream()).map(this::sweepAt));
    for (String option : givenOptions()) {
      if (ONLY_FOR_A_RUN.contains(option)) {
        throw wrongUsage(
            option
                + " is for one run, and a sweep is no audit run; leave it out, or name the folder"
                + " of one point");
      }
    }
    List<SweepResult> sweeps = files.stream().map(SweepResult::read).toList();
    List<Path> folders =
        Folders.distinct(files.stream().map(file -> file.toAbsolutePath().getParent()));
    SuppliedResults supplied =
        SuppliedResults.gather(ResultKinds.INTERACTIVE, folders, evidence, List.of(), allOutputs());
    prepare(
        Stream.concat(files.stream(), supplied.files().stream()).toList(), RunFiles::isResultFile);
    SweepReport report = new SweepReport(sweeps, supplied);
    CheckReport check = report.check();
    ResultSubject subject =
        sweeps.size() == 1 ? sweeps.get(0).subject() : new SubjectRecorder().finish();
    report.print(out());
    write(check.json(SweepReport.CHECK, subject), () -> report.page(name));
    return reports.conclude(SweepReport.CHECK, check, subject);
  }

  private Path sweepAt(Path given) {
    return SweepResult.find(given)
        .orElseThrow(
            () ->
                wrongUsage(
                    "%s is not a sweep, and only sweeps are set side by side; to compare two runs, use --baseline"
                        .formatted(given)));
  }

  private void write(ResultJson<?> json, Supplier<Page> page) {
    for (Path file : outputs) {
      OutputKind kind = kind(file);
      if (kind == OutputKind.JSON) {
        JsonFiles.write(file, json);
      } else {
        TextFiles.write(
            file,
            (kind == OutputKind.HTML ? PageFormat.HTML : PageFormat.MARKDOWN).render(page.get()));
      }
    }
    outputs.forEach(file -> out().println("Wrote " + file));
    if (outputs.isEmpty()) {
      out().println("For the whole report, add --out report.html");
    }
  }

  /** Claims the outputs before the log is read, since that can take minutes. */
  private void prepare(List<Path> inputs, Predicate<Path> isResultFile) {
    Map<Path, OutputKind> pages = new LinkedHashMap<>();
    outputs.forEach(file -> pages.put(file, kind(file)));
    for (Path file : allOutputs()) {
      if (isResultFile.test(file) || isResultFile.test(AtomicFiles.target(file))) {
        throw wrongUsage(file + " is the name of a run's result file; choose another");
      }
    }
    reports.prepare(inputs, pages);
  }

  @Override
  void emptyEarlierVerdicts() {
    super.emptyEarlierVerdicts();
    for (Path file : outputs) {
      Stream.of(OutputKind.HTML, OutputKind.MARKDOWN, OutputKind.JSON)
          .forEach(kind -> outputs().emptyIfResultOf("report", file, kind));
    }
  }

  private List<Path> allOutputs() {
    return Stream.concat(outputs.stream(), reports.files().stream().map(Map.Entry::getKey))
        .toList();
  }

  private OutputKind kind(Path file) {
    String text = file.toString().toLowerCase(Locale.ROOT);
    return switch (text.substring(text.lastIndexOf('.') + 1)) {
      case "html", "htm" -> OutputKind.HTML;
      case "md", "markdown" -> OutputKind.MARKDOWN;
      case "json" -> OutputKind.JSON;
      default -> throw wrongUsage("--out is %s; end it with .html, .md or .json".formatted(file));
    };
  }
}
