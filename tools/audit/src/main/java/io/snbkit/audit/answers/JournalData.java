package io.snbkit.audit.answers;

import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.validation.comparison.DataDiagnosis;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds out whether a journal's answers come from other data than they are judged on. */
final class JournalData {
  /** Lets the survey ask the reference engine's graph as it was loaded. */
  private record Loaded(GraphHistory history) implements Backend {
    @Override
    public <R> R execute(Operation<R> read) {
      return history.loaded(read);
    }

    @Override
    public BackendInfo info() {
      return BackendInfo.complete("the reference engine");
    }
  }

  private JournalData() {}

  /**
   * Does by the answers what a fingerprint does, for a backend that reports none.
   *
   * @throws InvalidArgumentException if they show another graph
   */
  static void requireSameGraph(
      Path journal, List<SampledRead> reads, GraphHistory history, Dataset dataset) {
    List<ValidationLine> recorded =
        reads.stream().map(read -> new ValidationLine(0, read.operation(), read.rows())).toList();
    Optional<String> evidence =
        DataDiagnosis.ofOtherGraph(recorded, new Loaded(history), "the data set");
    if (evidence.isPresent()) {
      throw new InvalidArgumentException(
          "the answers in %s describe another graph than that of %s; give the data set of that run. %s"
              .formatted(journal, dataset.folder(), evidence.get()));
    }
  }

  static ReadFindings explain(ReadFindings found, Dataset dataset) {
    List<DataDiagnosis.Answered> wrong =
        found.wrong().stream()
            .map(
                one ->
                    new DataDiagnosis.Answered(
                        one.read().operation(), one.expected(), one.read().rows()))
            .toList();
    return new ReadFindings(
        found.notChecked(),
        found.byType(),
        found.finalReads(),
        found.wrong(),
        DataDiagnosis.ofLikes(wrong, dataset));
  }
}
