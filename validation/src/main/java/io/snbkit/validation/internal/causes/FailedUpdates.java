package io.snbkit.validation.internal.causes;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.Mismatch.FailedUpdate;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.ErrorPatterns;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Follows a run's updates, and finds the failed one that explains a later mismatch. */
public final class FailedUpdates {
  private final LostWrites lost = new LostWrites();
  private final Set<OperationType> workingUpdates = EnumSet.noneOf(OperationType.class);
  private final Set<String> ownErrors = new HashSet<>();
  private final Set<OperationType> faultyReads = EnumSet.noneOf(OperationType.class);

  /** Takes note of an update's answer, after {@link #causeOf} has been asked about it. */
  public void observe(long line, Update update, Answer answer) {
    Optional<FailedUpdate> earlier = lackedBy(update);
    if (earlier.isPresent()) {
      // Many backends acknowledge an update whose ends they do not find, and write nothing.
      lost.add(update, earlier.get());
    } else if (answer.answered()) {
      workingUpdates.add(update.type());
    } else if (!answer.failedWith(ErrorCode.ALREADY_EXISTS)) {
      ownErrors.add(ErrorPatterns.of(update, answer.error()));
      lost.add(update, new FailedUpdate(line, update.type(), true));
    }
  }

  /** It must be called for every mismatch, since a read that has a fault of its own is noted. */
  public Optional<FailedUpdate> causeOf(AnswerPair pair) {
    if (pair.operation() instanceof Update update) {
      return lackedBy(update).filter(earlier -> failsForTheLack(update, pair.actual()));
    }
    if (!pair.hasRows(pair.expected()) || !pair.hasRows(pair.actual())) {
      return Optional.empty();
    }
    OperationType type = pair.operation().type();
    Optional<FailedUpdate> cause = new MissingRows(lost, pair).cause();
    if (cause.isEmpty() && !faultyReads.contains(type)) {
      cause = new ChangedFigures(lost, pair).cause();
    }
    if (cause.isEmpty()) {
      faultyReads.add(type);
    }
    return cause;
  }

  private Optional<FailedUpdate> lackedBy(Update update) {
    for (VertexKey needed : UpdateDependencies.of(update).needs()) {
      if (lost.vertex(needed).isPresent()) {
        return lost.vertex(needed);
      }
    }
    return Optional.empty();
  }

  /** Any error may stand for a violated foreign key, unless the type fails without a lack too. */
  private boolean failsForTheLack(Update update, Answer answer) {
    return !answer.answered()
        && (answer.failedWith(ErrorCode.NOT_FOUND)
            || (workingUpdates.contains(update.type())
                && !ownErrors.contains(ErrorPatterns.of(update, answer.error()))));
  }
}
