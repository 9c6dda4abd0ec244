package io.snbkit.report.internal.page;

import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.report.internal.Attribution;
import io.snbkit.report.internal.Evidence;
import io.snbkit.report.internal.Phase;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.page.Section.Cell;
import io.snbkit.sdk.internal.Names;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The section that says what the run and each other result are about. */
final class SubjectSection {
  private SubjectSection() {}

  static Section of(Report report) {
    Phase measured = report.run().measured();
    List<List<Cell>> systems = new ArrayList<>();
    List<List<Cell>> inputs = new ArrayList<>();
    systems.add(system("The run", Cell.text(""), "", report.run().subject()));
    inputs.add(
        input(
            "The run",
            report
                .run()
                .subject()
                .map(
                    run ->
                        run.covering(
                            SubjectRecorder.coverage(
                                measured.total(), measured.operations().size())))));
    for (Evidence.Item item : report.attributable()) {
      Attribution attribution = report.attribution(item);
      systems.add(
          system(item.source(), standing(attribution), attribution.reason(), item.subject()));
      inputs.add(input(item.source(), item.subject()));
    }
    return new Section("What was tested")
        .paragraph(
            "A result counts only if it is about the system that the run measured. One that is"
                + " unattributed counts if the user vouches for it, with --vouch FILE.")
        .table(List.of("Source", "Standing", "Because", "Backend", "Instance", "Target"), systems)
        .table(
            List.of("Source", "Started", "Covered", "Data set", "Input", "Its fingerprint"),
            inputs);
  }

  private static Cell standing(Attribution attribution) {
    return Cell.judged(
        Names.id(attribution.standing()),
        switch (attribution.standing()) {
          case ATTRIBUTED -> "pass";
          case VOUCHED, UNATTRIBUTED -> "inconclusive";
          case FOREIGN -> "excused";
        });
  }

  private static List<Cell> system(
      String source, Cell standing, String reason, Optional<ResultSubject> subject) {
    return Stream.concat(
            Stream.of(Cell.text(source), standing, Cell.text(reason)),
            cells(
                subject,
                List.of(ResultSubject::backend, ResultSubject::instance, ResultSubject::target)))
        .toList();
  }

  private static List<Cell> input(String source, Optional<ResultSubject> subject) {
    return Stream.concat(
            Stream.of(Cell.text(source)),
            cells(
                subject,
                List.of(
                    one -> one.started().truncatedTo(ChronoUnit.SECONDS).toString(),
                    ResultSubject::covered,
                    ResultSubject::dataset,
                    ResultSubject::input,
                    ResultSubject::inputFingerprint)))
        .toList();
  }

  private static Stream<Cell> cells(
      Optional<ResultSubject> subject, List<Function<ResultSubject, String>> fields) {
    return fields.stream().map(field -> Cell.orMissing(subject.map(field)));
  }
}
