package io.snbkit.audit.check;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.Comparer;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import io.snbkit.validation.report.MismatchPrinter;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The steps that judge a backend's answers: the edge-case set, validation and the comparison. */
final class AnswerChecks {
  private static final int CONCURRENT_READS = 8;

  private final CheckRun run;
  private final Map<Path, Validator> validators = new LinkedHashMap<>();

  /** Says why the edge-case file of the other semantics cannot run, or is empty if it can. */
  private volatile String obstacle = "the first file was not run";

  /** Reads the validation files now, so that a bad line is refused before the database changes. */
  AnswerChecks(CheckRun run) {
    this.run = run;
    if (run.settings.steps.contains(CheckStep.VALIDATE)) {
      run.data.validationFiles().forEach(file -> validators.put(file, Validator.of(file)));
    }
  }

  /** The file of the other semantics follows, if the backend can answer in those too. */
  void edgeCases(Optional<Path> folder, Optional<Dataset> graph) {
    Semantics own = run.target.semantics();
    Semantics other = own == Semantics.AUDIT ? Semantics.SPEC : Semantics.AUDIT;
    CheckTarget switched = run.target.with(Semantics.SETTING, other.name());
    run.step(
        ChecksJson.EDGE_CASES,
        () -> {
          Dataset dataset = graph.orElseThrow(run.database::cannotLoad);
          run.database.useFresh(dataset);
          Path file = folder.orElseThrow().resolve(EdgeCaseSet.validationFile(own));
          Set<OperationType> fixed =
              ignoringSemantics(
                  file, folder.orElseThrow().resolve(EdgeCaseSet.validationFile(other)), switched);
          obstacle =
              fixed.isEmpty()
                  ? ""
                  : "%s answer alike under both semantics, so only %s was checked"
                      .formatted(Figures.names(fixed), EnumNames.id(own));
          validate(ChecksJson.EDGE_CASES, file, Validator.of(file), dataset, run.mainRoute());
        });
    String name = ChecksJson.EDGE_CASES + "-" + EnumNames.id(other);
    run.step(
        name,
        () -> {
          Dataset dataset = graph.orElseThrow(run.database::cannotLoad);
          if (!obstacle.isEmpty()) {
            throw new CannotRun(obstacle);
          }
          // A reset command may restore a copy of the user's own data set.
          run.database.load(dataset);
          run.database.useFresh(dataset);
          Path file = folder.orElseThrow().resolve(EdgeCaseSet.validationFile(other));
          try (Backend backend = run.mainRoute().connect(() -> run.database.open(switched))) {
            SubjectRecorder subject = run.subject(backend.info(), run.mainRoute(), dataset);
            play(name, file, Validator.of(file), dataset, backend, subject);
          }
        });
  }

  /** Sends the reads on which the two files differ, and finds the types that ignore the setting. */
  private Set<OperationType> ignoringSemantics(Path ownFile, Path otherFile, CheckTarget switched) {
    Map<Long, Object> expected = new HashMap<>();
    ValidationFormat.read(ownFile, line -> expected.put(line.number(), line.expected()) == null);
    List<Operation<?>> reads = new ArrayList<>();
    ValidationFormat.read(
        otherFile,
        line -> {
          if (!line.expected().equals(expected.get(line.number()))) {
            reads.add(line.operation());
          }
          return !(line.operation() instanceof Update);
        });
    List<Object> own = answers(run.target, reads);
    List<Object> other = answers(switched, reads);
    Set<OperationType> fixed = EnumSet.noneOf(OperationType.class);
    reads.forEach(read -> fixed.add(read.type()));
    for (int i = 0; i < reads.size(); i++) {
      if (!own.get(i).equals(other.get(i))) {
        fixed.remove(reads.get(i).type());
      }
    }
    return fixed;
  }

  private List<Object> answers(CheckTarget how, List<Operation<?>> reads) {
    List<Object> answers = new ArrayList<>();
    try (Backend backend = run.database.open(how)) {
      for (Operation<?> read : reads) {
        try {
          answers.add(backend.execute(read));
        } catch (SnbException e) {
          Futures.requireNotInterrupted();
          answers.add(e.code());
        }
      }
    }
    return answers;
  }

  void validate() {
    if (validators.isEmpty()) {
      run.results.notRun(
          CheckStep.VALIDATE.toString(),
          "the data set has no validation_params.csv; add one, or give --params FILE");
    }
    Dataset dataset = run.data.dataset();
    int number = 0;
    for (Map.Entry<Path, Validator> file : validators.entrySet()) {
      String step = CheckStep.VALIDATE + (++number == 1 ? "" : "-" + number);
      for (ReferenceRoute route : run.settings.routes) {
        String name = run.name(step, route);
        run.step(
            name,
            () -> {
              run.database.useFresh(dataset);
              validate(name, file.getKey(), file.getValue(), dataset, route);
            });
      }
    }
  }

  private void validate(
      String name, Path file, Validator validator, Dataset dataset, ReferenceRoute route) {
    try (Backend backend = run.open(route)) {
      SubjectRecorder subject = run.subject(backend, route, dataset);
      play(name, file, validator.overlap(CONCURRENT_READS), dataset, backend, subject);
    }
  }

  private void play(
      String name,
      Path file,
      Validator validator,
      Dataset dataset,
      Backend backend,
      SubjectRecorder subject) {
    subject.input(List.of(file));
    ValidationResult result =
        printing(
            dataset, options -> validator.options(options).run(backend, run.console.progress()));
    ValidationReport report = new ValidationReport(result);
    CheckReport check = report.check();
    if (result.verdict() == Verdict.FAIL
        || (validators.size() > 1 && validators.containsKey(file))) {
      check = check.withRemark("the lines are those of " + file);
    }
    add(name, "validate", report, check, subject);
  }

  void compare() {
    String name = CheckStep.COMPARE.toString();
    run.step(
        name,
        () -> {
          Dataset dataset = run.data.dataset();
          run.database.useFresh(dataset);
          Comparer comparer =
              run.data.hasUpdates() ? Comparer.of(dataset) : Comparer.of(dataset).readOnly();
          Progress progress = run.console.progress();
          try (Backend backend = run.open(run.mainRoute());
              Backend engine = EmbeddedBackend.load(dataset, run.target.semantics(), progress)) {
            SubjectRecorder subject = run.subject(backend, run.mainRoute(), dataset);
            ValidationResult result =
                printing(
                    dataset, options -> comparer.options(options).run(backend, engine, progress));
            ValidationReport report = new ValidationReport(result, engine.info().name());
            CheckReport check = report.check();
            String covered = check.covered() + ", against the reference engine";
            add(name, name, report, check.withTexts(covered, check.summary()), subject);
          }
        });
  }

  /**
   * Prints the mismatches as they occur. The run gets no timeout, after which it would wait again
   * on each line of that type: the watchdog ends the whole step instead, and the later steps leave
   * that read out.
   */
  private ValidationResult printing(Dataset dataset, Function<RunOptions, ValidationResult> judge) {
    MismatchPrinter printer =
        new MismatchPrinter(run.console.out()::println, run.console::narrate, false);
    RunOptions options = RunOptions.DEFAULT.without(run.watchdog.hungReads()).listener(printer);
    ValidationResult result =
        judge.apply(run.database.canLoad() ? options.justLoaded(dataset) : options);
    printer.finish(result);
    return result;
  }

  private void add(
      String name,
      String command,
      ValidationReport report,
      CheckReport check,
      SubjectRecorder subject) {
    run.results.addAnswers(name, report.result());
    run.results.add(name, command, check, subject.finish());
  }
}
