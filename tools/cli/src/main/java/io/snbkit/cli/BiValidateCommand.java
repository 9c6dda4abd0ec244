package io.snbkit.cli;

import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.ScaleFactor;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.validation.BiMismatchPrinter;
import io.snbkit.bi.validation.BiValidation;
import io.snbkit.bi.validation.BiValidationReport;
import io.snbkit.bi.validation.BiValidator;
import io.snbkit.bi.validation.LineSelection;
import io.snbkit.bi.validation.ResultsComparison;
import io.snbkit.cli.output.CommandInputs;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.cli.output.Outputs;
import io.snbkit.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "validate",
    description = {
      "Checks a database's BI answers and row counts, or compares two results.csv files.",
      "It loads DATA, applies the batches (default: 1, as in LDBC's own answers; 0 for the"
          + " snapshot), and runs each expected line, or the first --executions of each variant."
          + " Without --expected, the reference gives the answers to --params."
    },
    footer = {
      "%nExamples:",
      "  snbkit bi validate --expected expected.csv --actual results.csv",
      "  snbkit bi validate --expected expected.csv --data sf1 --params parameters-sf1 --batches 1",
      "  snbkit bi validate --data sf1 --params parameters-sf1 --batches 33 --target my-project"
    })
final class BiValidateCommand extends Subcommand {
  private static final Set<String> OPTIONS_FOR_FILES =
      Set.of(
          "--expected",
          "--actual",
          "--batches",
          "--only",
          "--executions",
          "--json",
          "--junit",
          "--replace");

  @Option(
      names = "--expected",
      paramLabel = "FILE",
      description = "The expected answers, as LDBC's drivers or 'snbkit bi run' write them.")
  private @Nullable Path expected;

  @Option(
      names = "--actual",
      paramLabel = "FILE",
      description =
          "A results.csv to check, in place of a database. With --batches N, only the answers"
              + " after the first N batches count.")
  private @Nullable Path actual;

  @Mixin private BiOptions options;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "QUERY",
      description = "Check only these queries or variants, as in BI5,2a.")
  private @Nullable List<String> only;

  @Option(
      names = "--counts",
      paramLabel = "FILE",
      description =
          "The row counts after the load and after each batch (default: counts.csv beside the"
              + " expected file, or else those of the reference, which then runs alongside).")
  private @Nullable Path counts;

  @Option(names = "--no-counts", description = "Compare no row counts.")
  private boolean noCounts;

  @Option(names = "--fail-fast", description = "Stop at the first mismatch or wrong count.")
  private boolean failFast;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also write the database's answers, as a results.csv.")
  private @Nullable Path answersFile;

  @Mixin private ReportFiles reports;

  private final BiMismatchPrinter printer = new BiMismatchPrinter(this::printOverBar);

  @Override
  public Integer call() {
    reports.prepare(countsFile().stream().toList());
    if (actual != null) {
      return compareFiles(actual);
    }
    Path data =
        options.data().orElseThrow(() -> wrongUsage("give either --actual FILE or --data DATA"));
    if (noCounts && counts != null) {
      throw wrongUsage("give either --counts FILE or --no-counts");
    }
    if (expected == null && options.params().isEmpty()) {
      throw wrongUsage("give --expected FILE, or --params DIR to compare with the reference");
    }
    if (expected == null && BiTargets.isEmbedded(options.target())) {
      throw wrongUsage(
          "the target is the reference, which would be compared with itself; give --expected FILE,"
              + " or your database as --target");
    }
    if (answersFile != null) {
      outputs().claim(answersFile, OutputKind.BI_ANSWERS);
      if (!Outputs.hasContent(answersFile)) {
        // A path that cannot be written must not cost the run.
        outputs().empty(answersFile);
      }
    }
    try (BiDataset dataset = BiDataset.open(data)) {
      return checkTarget(dataset);
    }
  }

  private int compareFiles(Path judged) {
    for (String option : givenOptions()) {
      if (!OPTIONS_FOR_FILES.contains(option)) {
        throw wrongUsage(option + " is for a database, and does not go with --actual");
      }
    }
    if (expected == null) {
      throw wrongUsage("--actual needs --expected FILE");
    }
    if (CommandInputs.isSameFile(expected, judged)) {
      warn("--expected and --actual are the same file, so their agreement says nothing");
    }
    List<Path> files = List.of(expected, judged);
    reports.describe(subject -> subject.input(files));
    return conclude(
        ResultsComparison.of(expected, judged, selection(), options.batches(1), printer), null);
  }

  private int checkTarget(BiDataset dataset) {
    BiValidator validator = validator(dataset);
    Double scaleFactor = scaleFactor(dataset);
    StringBuilder answers = new StringBuilder();
    if (answersFile != null) {
      validator.onAnswer(answer -> answers.append(ResultsFile.line(answer)).append('\n'));
    }
    BiValidation result;
    try (Interruption interruption = new Interruption();
        BiTarget target =
            BiTargets.open(options.target(), options.access.settings(), options.timeout())) {
      reports.describe(
          subject ->
              subject
                  .target(options.target())
                  .backend(target.describe())
                  .dataset(dataset.fingerprint()));
      result = validator.run(target, interruption.interruptible(progress()));
    }
    Path file = answersFile;
    if (file != null) {
      outputs().keepIfChanged(file, () -> TextFiles.write(file, answers.toString()));
    }
    return conclude(result, scaleFactor);
  }

  private BiValidator validator(BiDataset dataset) {
    BiValidator validator = BiValidator.of(dataset).only(selection()).onMismatch(printer);
    int batches = options.batches(0).orElse(1);
    Optional<ParameterFiles> parameters = options.params().map(ParameterFiles::read);
    parameters.ifPresent(validator::parameters);
    if (expected == null) {
      validator.expectReference(batches);
      reports.describe(subject -> subject.inputFolder(parameters.orElseThrow().files()));
    } else {
      validator.expect(expected, batches);
      List<Path> input = List.of(expected);
      reports.describe(subject -> subject.input(input));
    }
    if (noCounts) {
      validator.withoutCounts();
    }
    countsFile().ifPresent(validator::counts);
    validator.reference(
        () -> BiTargets.open(BiTargets.EMBEDDED, options.access.settings(), Duration.ZERO));
    return failFast ? validator.failFast() : validator;
  }

  private Optional<Path> countsFile() {
    if (counts != null || noCounts) {
      return Optional.ofNullable(counts);
    }
    return Optional.ofNullable(expected)
        .map(file -> file.resolveSibling(CountsFile.NAME))
        .filter(Files::isRegularFile);
  }

  /** An expected file is checked whole, however long it is, unless the user cuts it short. */
  private LineSelection selection() {
    return new LineSelection(
        only == null ? LineSelection.ALL.variants() : LineSelection.variantsNamed(only),
        givenOptions().contains("--executions")
            ? OptionalInt.of(options.executions())
            : OptionalInt.empty());
  }

  private @Nullable Double scaleFactor(BiDataset dataset) {
    OptionalDouble given = options.scaleFactor();
    return given.isPresent()
        ? Double.valueOf(given.getAsDouble())
        : dataset.scaleFactor().map(ScaleFactor::value).orElse(null);
  }

  private int conclude(BiValidation result, @Nullable Double scaleFactor) {
    printer.finish();
    BiValidationReport report = new BiValidationReport(result, scaleFactor);
    report.print(out());
    return reports.conclude(report.check());
  }
}
