package io.snbkit.validation;

import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.AnswerSample;
import io.snbkit.validation.internal.data.GraphSurvey;
import java.util.List;
import java.util.Optional;

/** Asks whether a validation file fits the data that a backend holds. */
final class FileChecks implements DataChecks {
  private static final int MOST_SEARCHES = 10;

  private final UpdateAdvice advice;
  private final GraphSurvey survey;
  private boolean surveyed;
  private int searches;

  FileChecks(AnswerSample sample, Backend backend, UpdateAdvice advice) {
    this.advice = advice;
    survey = new GraphSurvey(sample, backend, advice);
  }

  @Override
  public UpdateAdvice advice() {
    return advice;
  }

  @Override
  public Optional<GraphSurvey.Finding> misfit() {
    boolean first = !surveyed;
    surveyed = true;
    return first ? survey.ofFile() : Optional.empty();
  }

  @Override
  public List<AnswerPair> likesAndADate() {
    return survey.likesAndADate();
  }

  /** Each search reads files, so a backend that refuses every update gets only a few of them. */
  @Override
  public Optional<String> causeOfRepeat(Update update) {
    return ++searches > MOST_SEARCHES ? Optional.empty() : advice.causeInTheGraph(update);
  }
}
