package io.snbkit.validation;

import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.GraphSurvey;
import java.util.List;
import java.util.Optional;

/** Lets a run ask whether its data fits, in the way that suits a file or a second backend. */
interface DataChecks {
  UpdateAdvice advice();

  /** Looks for a cause that makes the run pointless. Only the first call asks the backend. */
  Optional<GraphSurvey.Finding> misfit();

  /** Plays a few reads ahead of their turn, which show whether the likes are shifted. */
  List<AnswerPair> likesAndADate();

  /** Says which of the graph's files already holds an update. */
  Optional<String> causeOfRepeat(Update update);
}
