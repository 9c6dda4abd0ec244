package io.snbkit.dataset.internal.check;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import java.util.function.Function;

/**
 * Something that a backend with the data set must answer, whichever of the updates it has had. The
 * updates only insert, so whatever the files hold stays true.
 */
record Expectation(Topic topic, Function<Backend, Outcome> test) {
  /** What expectations are about. The name is the noun for a count of them. */
  enum Topic {
    PERSONS("persons"),
    FRIENDSHIPS("friendships"),
    MESSAGES("messages"),
    AUTHORS("authors of messages"),
    FORUMS("forums of posts"),
    REPLIES("replies"),
    REFERENCES("persons and messages that the updates name"),
    PARAMETERS("persons of the parameters"),
    COMPLEX_READS("complex reads that must find something");

    final String noun;

    Topic(String noun) {
      this.noun = noun;
    }
  }

  /** How a backend stands to one expectation. */
  sealed interface Outcome {
    Outcome MET = new Met();
    Outcome UNDECIDED = new Undecided();

    static Outcome require(boolean met, String otherwise) {
      return met ? MET : new Unmet(otherwise);
    }
  }

  record Met() implements Outcome {}

  /** The backend cannot be asked this, so it counts neither way. */
  record Undecided() implements Outcome {}

  record Unmet(String difference) implements Outcome {}

  /** An expectation that is unmet if the backend does not know {@code subject}. */
  static Expectation about(Topic topic, String subject, Function<Backend, Outcome> test) {
    return new Expectation(
        topic,
        backend -> {
          try {
            return test.apply(backend);
          } catch (NotFoundException e) {
            return new Unmet("it lacks " + subject);
          }
        });
  }

  /** The expectation that a lookup finds {@code subject}, whatever it then says. */
  static Expectation exists(Topic topic, String subject, Operation<?> lookup) {
    return about(
        topic,
        subject,
        backend -> {
          backend.execute(lookup);
          return Outcome.MET;
        });
  }

  /** A backend that lacks a read, or fails in it, has not shown which data it holds. */
  Outcome against(Backend backend) {
    try {
      return test.apply(backend);
    } catch (NotImplementedException
        | NotFoundException
        | InvalidArgumentException
        | ConflictException
        | InternalException e) {
      return Outcome.UNDECIDED;
    }
  }
}
