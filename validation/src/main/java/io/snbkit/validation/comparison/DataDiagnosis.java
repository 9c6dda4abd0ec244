package io.snbkit.validation.comparison;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.AnswerSample;
import io.snbkit.validation.internal.data.GraphSurvey;
import io.snbkit.validation.internal.data.LikeShift;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Names the data as the cause of mismatches, for the checks that do not play a file themselves. */
public final class DataDiagnosis {
  /** A read with the rows that were due, and those that came. */
  public record Answered(Operation<?> read, List<?> expected, List<?> actual) {}

  private DataDiagnosis() {}

  /** Asks with a few reads whether a validation file fits a backend, and changes nothing. */
  public static Optional<DataCause> ofFile(Path file, Backend backend) {
    AnswerSample sample = new AnswerSample();
    ValidationFormat.read(
        file,
        line -> {
          sample.add(line);
          return line.number() < AnswerSample.LINES;
        });
    GraphSurvey survey = new GraphSurvey(sample, backend, UpdateAdvice.WITHOUT_FILES);
    LikeShift likes = new LikeShift(sample.firstUpdate(), Optional.empty());
    return survey
        .ofFile()
        .map(GraphSurvey.Finding::cause)
        .or(
            () -> {
              survey.likesAndADate().forEach(likes::observe);
              return likes.shift().map(by -> likes.cause(by, "the backend", "the validation file"));
            });
  }

  /**
   * Returns the evidence, if recorded answers come from another graph than the reference's.
   *
   * @param recorded the reads, each with its recorded rows as the expected result
   */
  public static Optional<String> ofOtherGraph(
      List<ValidationLine> recorded, Backend reference, String name) {
    AnswerSample sample = new AnswerSample();
    recorded.forEach(sample::add);
    return new GraphSurvey(sample, reference, UpdateAdvice.WITHOUT_FILES)
        .evidenceOfOtherGraph(name);
  }

  /** The cause's lines are the indexes of the answers that it explains. */
  public static Optional<DataCause> ofLikes(List<Answered> answers, Dataset dataset) {
    LikeShift likes = new LikeShift(Optional.empty(), Optional.of(dataset));
    List<AnswerPair> pairs =
        IntStream.range(0, answers.size()).mapToObj(at -> pair(at, answers.get(at))).toList();
    pairs.forEach(likes::observe);
    return likes
        .shift()
        .map(
            by ->
                likes
                    .cause(by, "the backend", dataset.folder().toString())
                    .withLines(
                        pairs.stream()
                            .filter(pair -> likes.undone(pair, by).difference().isEmpty())
                            .map(AnswerPair::line)
                            .toList()));
  }

  private static AnswerPair pair(int index, Answered one) {
    return new AnswerPair(
        index, one.read(), Answer.recorded(one.expected()), Answer.recorded(one.actual()));
  }
}
