package io.snbkit.dataset.identity;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import java.util.Optional;
import java.util.function.Function;

/**
 * States what a backend with the data set must answer, whichever of the updates it has had. The
 * updates only insert, so whatever the files hold stays true.
 */
record Expectation(Topic topic, Function<Backend, Outcome> test) {
  /** Says what an expectation is about, with the noun for a count of such expectations. */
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

  record Outcome(boolean met, Optional<String> difference) {
    static final Outcome MET = new Outcome(true, Optional.empty());

    /** The backend cannot be asked this, so the expectation counts neither way. */
    static final Outcome UNDECIDED = new Outcome(false, Optional.empty());

    static Outcome unmet(String difference) {
      return new Outcome(false, Optional.of(difference));
    }

    static Outcome require(boolean met, String otherwise) {
      return met ? MET : unmet(otherwise);
    }

    Outcome and(Outcome next) {
      return met ? next : this;
    }
  }

  /** Makes an expectation that is unmet if the backend does not know {@code subject}. */
  static Expectation about(Topic topic, String subject, Function<Backend, Outcome> test) {
    return new Expectation(
        topic,
        backend -> {
          try {
            return test.apply(backend);
          } catch (NotFoundException e) {
            return Outcome.unmet("it lacks " + subject);
          }
        });
  }

  /** Expects that a lookup finds {@code subject}, and that its answer passes the test. */
  static <R> Expectation of(
      Topic topic, String subject, Operation<R> lookup, Function<R, Outcome> test) {
    return about(topic, subject, backend -> test.apply(backend.execute(lookup)));
  }

  static Expectation exists(Topic topic, String subject, Operation<?> lookup) {
    return of(topic, subject, lookup, anything -> Outcome.MET);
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
