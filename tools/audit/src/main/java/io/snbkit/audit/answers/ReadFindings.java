package io.snbkit.audit.answers;

import io.snbkit.dataset.Progress;
import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.DataCause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What became of a journal's reads.
 *
 * @param notChecked why none was judged, or the empty text
 * @param wrong the first of the wrong ones
 * @param dataCause what in the data explains some of those, with their indexes as its lines
 */
record ReadFindings(
    String notChecked,
    Map<OperationType, AnswersJson.Reads> byType,
    long finalReads,
    List<WrongRead> wrong,
    Optional<DataCause> dataCause) {
  private static final int MAX_EXPLAINED = 100;
  private static final int READS_PER_STEP = 256;

  static ReadFindings none(String reason) {
    return new ReadFindings(reason, Map.of(), 0, List.of(), Optional.empty());
  }

  static ReadFindings of(
      List<SampledRead> reads, GraphHistory history, JournalReplay replay, Progress progress) {
    ReadJudge judge = new ReadJudge(history, replay);
    Map<ReadJudge.Outcome, List<SampledRead>> judged = new EnumMap<>(ReadJudge.Outcome.class);
    for (int done = 0; done < reads.size(); done += READS_PER_STEP) {
      Futures.requireNotInterrupted();
      progress.update("Judging the answers", done, reads.size());
      reads.subList(done, Math.min(done + READS_PER_STEP, reads.size())).parallelStream()
          .collect(Collectors.groupingBy(judge::judge))
          .forEach((key, own) -> judged.computeIfAbsent(key, k -> new ArrayList<>()).addAll(own));
    }
    progress.update("Judging the answers", reads.size(), reads.size());

    List<SampledRead> wrong =
        new ArrayList<>(judged.getOrDefault(ReadJudge.Outcome.WRONG, List.of()));
    wrong.addAll(judge.settle(judged.getOrDefault(ReadJudge.Outcome.SUSPECT, List.of())));
    wrong.sort(Comparator.comparingLong(SampledRead::beganMillis));
    Map<OperationType, Long> right = count(judged.getOrDefault(ReadJudge.Outcome.RIGHT, List.of()));
    Map<OperationType, Long> mismatched = count(wrong);
    Map<OperationType, AnswersJson.Reads> byType = new EnumMap<>(OperationType.class);
    count(reads)
        .forEach(
            (type, all) -> {
              long bad = mismatched.getOrDefault(type, 0L);
              byType.put(
                  type, new AnswersJson.Reads(all, bad, all - bad - right.getOrDefault(type, 0L)));
            });
    return new ReadFindings(
        "",
        byType,
        reads.stream().filter(SampledRead::afterRun).count(),
        new WrongReadExplainer(history, replay, reads)
            .explain(wrong.subList(0, Math.min(MAX_EXPLAINED, wrong.size()))),
        Optional.empty());
  }

  /** Lists the wrong reads that the data does not explain. */
  List<WrongRead> unexplained() {
    List<Long> explained = dataCause.map(DataCause::lines).orElse(List.of());
    return IntStream.range(0, wrong.size())
        .filter(index -> !explained.contains((long) index))
        .mapToObj(wrong::get)
        .toList();
  }

  private static Map<OperationType, Long> count(List<SampledRead> reads) {
    return reads.stream()
        .collect(Collectors.groupingBy(read -> read.operation().type(), Collectors.counting()));
  }

  long total(ToLongFunction<AnswersJson.Reads> count) {
    return byType.values().stream().mapToLong(count).sum();
  }
}
