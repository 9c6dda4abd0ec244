package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.internal.AtomicFiles;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.report.internal.Evidence;
import io.snbkit.report.internal.Regressions;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.Run;
import io.snbkit.report.internal.RunFiles;
import io.snbkit.report.internal.SystemDescription;
import io.snbkit.report.internal.page.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
          + " the folder."
    },
    footer =
        "%nExamples:%n  snbkit report results --out report.html%n  snbkit report results --baseline"
            + " last-release --threshold 15")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "The run's folder, or its results log.")
  private Path results;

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
          "As --with, and count the file although it cannot show that it is about this run's"
              + " system and data. The report says that you vouch for it.")
  private List<Path> vouched = new ArrayList<>();

  @Option(
      names = "--system",
      paramLabel = "FILE",
      description = "The system's name, parts and prices (default: DIR/system.properties).")
  private @Nullable Path system;

  @Option(names = "--name", paramLabel = "TEXT", description = "The system's name.")
  private String name = "";

  @Option(names = "--price", paramLabel = "AMOUNT", description = "Its three-year cost.")
  private String price = "";

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "The run's data set (default: where its configuration says).")
  private @Nullable Path data;

  @Option(
      names = "--trial",
      description =
          "Leave the rules about an audit's size and form, and those without evidence, out of the"
              + " verdict.")
  private boolean trial;

  @Option(
      names = "--baseline",
      paramLabel = "OTHER",
      description = "An earlier run. The exit code then tells only whether this one regressed.")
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
  private Regressions.Metric metric = Regressions.Metric.P50;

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
    RunFiles files = RunFiles.find(results);
    Optional<RunFiles> earlier = Optional.ofNullable(baseline).map(RunFiles::find);
    Optional<Path> systemFile =
        Optional.ofNullable(system)
            .or(() -> PackedFiles.find(files.folder().resolve(SystemDescription.FILE)));
    SystemDescription description =
        SystemDescription.read(
            systemFile, Map.of(SystemDescription.NAME, name, SystemDescription.TOTAL_PRICE, price));
    Evidence supplied =
        Evidence.gather(new Evidence.Sources(files.folder(), evidence, vouched, allOutputs()));
    Optional<Dataset> dataset = Optional.ofNullable(data).map(Dataset::open);
    prepare(Stream.concat(supplied.files().stream(), systemFile.stream()).toList());
    Run run = Run.read(files, dataset, progress());
    Report report =
        new Report(
            run,
            supplied,
            description,
            trial,
            earlier
                .map(other -> Run.read(other, dataset, progress()))
                .map(other -> new Regressions(run, other, metric, threshold)));
    CheckReport check = CheckReport.of(report);
    ResultSubject subject = run.subject().orElseGet(new SubjectRecorder()::finish);
    for (Path file : outputs) {
      TextFiles.write(
          file,
          page(file)
              .map(page -> page.render(report))
              .orElseGet(() -> check.about(subject).json("report").toPrettyString() + "\n"));
    }
    ReportPrinter.print(report, outputs, out());
    reports.write("report", check, subject);
    return ExitCode.of(report.verdict());
  }

  /** A log can take minutes to read, so a wrong output shows first. */
  private void prepare(List<Path> inputs) {
    Map<Path, OutputKind> pages = new LinkedHashMap<>();
    outputs.forEach(file -> pages.put(file, kind(file)));
    for (Path file : allOutputs()) {
      if (RunFiles.isResultFile(file) || RunFiles.isResultFile(AtomicFiles.target(file))) {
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
    return page(file)
        .map(page -> page == Page.HTML ? OutputKind.HTML : OutputKind.MARKDOWN)
        .orElse(OutputKind.JSON);
  }

  /** Empty for JSON. */
  private Optional<Page> page(Path file) {
    String text = file.toString().toLowerCase(Locale.ROOT);
    return switch (text.substring(text.lastIndexOf('.') + 1)) {
      case "html", "htm" -> Optional.of(Page.HTML);
      case "md", "markdown" -> Optional.of(Page.MARKDOWN);
      case "json" -> Optional.empty();
      default -> throw wrongUsage("--out is %s; end it with .html, .md or .json".formatted(file));
    };
  }
}
