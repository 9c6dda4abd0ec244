package io.snbkit.validation.internal.data;

import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Sends a survey's reads to a backend, each of them once. It never sends an update. */
final class Questions {
  /** Says what a look-up has shown of a person or a message. */
  enum Reply {
    SAME,
    OTHER,
    ABSENT,
    /** The read has failed, which says nothing of the data. */
    UNKNOWN
  }

  private final Backend backend;
  private final Map<Operation<?>, Answer> answers = new HashMap<>();

  Questions(Backend backend) {
    this.backend = backend;
  }

  /**
   * Returns a read's answer or its failure.
   *
   * @throws UnavailableException if the backend is lost or hangs, so that the survey must end
   */
  Answer ask(Operation<?> read) {
    Futures.requireNotInterrupted();
    Answer answer = answers.computeIfAbsent(read, unused -> Answer.of(backend, read));
    if (answer.lost() || answer.timedOut()) {
      throw new UnavailableException(answer.error());
    }
    return answer;
  }

  AnswerPair play(ValidationLine line) {
    Operation<?> read = line.operation();
    return new AnswerPair(line.number(), read, Answer.recorded(line.expected()), ask(read));
  }

  Optional<Sighting> find(VertexKey key) {
    return Sighting.of(key, ask(key.lookup().orElseThrow()));
  }

  Reply lookUp(Sighting wanted) {
    Optional<Sighting> found = find(wanted.key());
    if (found.isPresent()) {
      return found.get().resembles(wanted) ? Reply.SAME : Reply.OTHER;
    }
    return isAbsent(wanted.key().lookup().orElseThrow()) ? Reply.ABSENT : Reply.UNKNOWN;
  }

  boolean isAbsent(Operation<?> lookup) {
    return ask(lookup).failedWith(ErrorCode.NOT_FOUND);
  }
}
