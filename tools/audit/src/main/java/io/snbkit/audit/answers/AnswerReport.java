package io.snbkit.audit.answers;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import io.snbkit.validation.report.MismatchText;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Presents the check of a run's answers: on the terminal, as JSON and as test cases. */
public final class AnswerReport {
  private static final int SHOWN = 5;

  private final ReadFindings reads;
  private final long acknowledged;
  private final Optional<UpdateLookUp> lookUp;
  private final Duration duration;

  AnswerReport(
      ReadFindings reads, long acknowledged, Optional<UpdateLookUp> lookUp, Duration duration) {
    this.reads = reads;
    this.acknowledged = acknowledged;
    this.lookUp = lookUp;
    this.duration = duration;
  }

  public Verdict verdict() {
    if (!reads.wrong().isEmpty() || !losses().isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts().isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  /** Returns why the backend did not answer all the questions after the run. */
  Optional<String> backendFailure() {
    return lookUp.map(UpdateLookUp::failure).filter(not(String::isEmpty));
  }

  private List<String> doubts() {
    List<String> doubts = new ArrayList<>();
    long decided = reads.total(own -> own.checked() - own.undecided());
    if (!reads.notChecked().isEmpty()) {
      doubts.add("answers were not checked: " + reads.notChecked());
    } else if (lookUp.isEmpty()) {
      doubts.add(
          "the run ended before it looked up its updates; if the backend still holds them, add"
              + " --target URL");
    } else if (decided + verified() == 0) {
      doubts.add("the run had no read to judge, and no update could be verified");
    }
    backendFailure().ifPresent(doubts::add);
    return doubts;
  }

  private long verified() {
    return lookUp.map(UpdateLookUp::verified).orElse(0L);
  }

  private long lost() {
    return lookUp.map(UpdateLookUp::lost).orElse(0L);
  }

  private List<UpdateLookUp.Loss> losses() {
    return lookUp.map(UpdateLookUp::losses).orElse(List.of());
  }

  /** Says what was found, for a verdict line. */
  String figures() {
    String ofReads =
        reads.notChecked().isEmpty()
            ? "%s answers checked, %s wrong, %s undecided"
                .formatted(
                    reads.total(AnswersJson.Reads::checked),
                    reads.total(AnswersJson.Reads::mismatched),
                    reads.total(AnswersJson.Reads::undecided))
            : "answers were not checked";
    if (lookUp.isEmpty()) {
      return ofReads + (acknowledged == 0 ? "" : "; updates were not looked up");
    }
    long unverifiable = acknowledged - verified() - lost();
    return "%s; %s updates looked up, %s lost%s"
        .formatted(
            ofReads,
            acknowledged,
            lost(),
            unverifiable == 0 ? "" : ", %s unverifiable".formatted(unverifiable));
  }

  /** Returns the reason why no read was judged, if none was. */
  Optional<String> notChecked() {
    return Optional.of(reads.notChecked()).filter(not(String::isEmpty));
  }

  public CheckReport check() {
    List<String> doubts = doubts();
    List<String> remarks =
        doubts.stream().map(doubt -> doubt.replace("answers were not checked: ", "")).toList();
    reads.dataCause().ifPresent(cause -> doubts.add(cause.inOneLine()));
    return new CheckReport(
        verdict(),
        duration,
        doubts,
        json(),
        TestCase.single(
            AnswersJson.CHECK, verdict(), figures(), String.join("\n", findings()), doubts),
        figures(),
        CheckReport.summary(verdict(), figures(), remarks));
  }

  /** Prints the first wrong reads and lost updates. */
  public void print(PrintWriter out) {
    findings().forEach(out::println);
  }

  private List<String> findings() {
    List<String> lines = new ArrayList<>();
    reads.dataCause().map(MismatchText::of).ifPresent(lines::add);
    for (WrongRead wrong : reads.unexplained().stream().limit(SHOWN).toList()) {
      lines.add("wrong answer: " + Display.operation(wrong.read().operation()));
      lines.add("  " + MismatchText.describe(wrong.difference()));
      wrong.updates().forEach(line -> lines.add("  " + line));
    }
    if (reads.unexplained().size() > SHOWN) {
      lines.add(
          reads.byType().entrySet().stream()
              .filter(type -> type.getValue().mismatched() > 0)
              .map(
                  type ->
                      "%s %s of %s"
                          .formatted(
                              type.getKey(),
                              type.getValue().mismatched(),
                              type.getValue().checked()))
              .collect(joining(", ", "... and more; --json lists up to 100. Wrong by type: ", "")));
    }
    losses().stream().limit(SHOWN).forEach(loss -> lines.add(DurabilityReport.text(asLoss(loss))));
    if (lost() > SHOWN) {
      lines.add("... and more; --json lists up to 100");
    }
    return lines;
  }

  AnswersJson json() {
    return new AnswersJson(
        reads.notChecked(),
        reads.total(AnswersJson.Reads::checked),
        reads.total(AnswersJson.Reads::mismatched),
        reads.total(AnswersJson.Reads::undecided),
        reads.finalReads(),
        acknowledged,
        verified(),
        lost(),
        reads.byType(),
        reads.wrong().stream().map(AnswerReport::json).toList(),
        losses().stream().map(loss -> DurabilityReport.json(asLoss(loss))).toList());
  }

  private static AnswersJson.WrongRead json(WrongRead wrong) {
    return new AnswersJson.WrongRead(
        wrong.read().operation().type().name(),
        JsonCodec.toTree(wrong.read().operation()),
        MismatchText.describe(wrong.difference()),
        JsonCodec.toTree(wrong.expected()),
        JsonCodec.toTree(wrong.read().rows()),
        wrong.updates());
  }

  private static DurabilityResult.Loss asLoss(UpdateLookUp.Loss loss) {
    return new DurabilityResult.Loss(loss.update(), true, loss.found());
  }
}
