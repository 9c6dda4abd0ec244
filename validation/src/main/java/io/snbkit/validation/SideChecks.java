package io.snbkit.validation;

import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.AnswerSample;
import io.snbkit.validation.internal.data.GraphSurvey;
import io.snbkit.validation.internal.operations.LoadedGraphCheck;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Asks whether the two sides of a comparison hold the same data. */
record SideChecks(Backend target, Backend against, LoadedGraphCheck graph, UpdateAdvice advice)
    implements DataChecks {
  /** A comparison checks each side against the data set before it starts. */
  @Override
  public Optional<GraphSurvey.Finding> misfit() {
    return Optional.empty();
  }

  @Override
  public List<AnswerPair> likesAndADate() {
    AnswerSample sample = graph.sample(against, Set.of(OperationType.IC7, OperationType.IS4));
    return new GraphSurvey(sample, target, advice).likesAndADate();
  }

  /** The other side has taken the update, so the files do not have it twice. */
  @Override
  public Optional<String> causeOfRepeat(Update update) {
    return Optional.empty();
  }
}
