package io.snbkit.dataset.identity;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Duration;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Finds out whether a backend holds any graph by looking for a person, since no read lists them.
 */
public final class PersonSearch {
  // Datagen's graphs have persons with ids below this one, at every scale factor.
  private static final int FIRST_IDS = 1000;
  private static final Duration SEARCH_TIME = Duration.ofSeconds(5);

  private PersonSearch() {}

  /** Tries the likely ids, and then the lowest. It throws whatever IS1 throws, but "not found". */
  public static boolean findsOne(Backend backend, Stream<Long> likely) {
    Deadline deadline = Deadline.after(SEARCH_TIME);
    return likely.anyMatch(id -> hasPerson(backend, id))
        || LongStream.range(0, FIRST_IDS)
            .takeWhile(id -> !deadline.hasPassed())
            .anyMatch(id -> hasPerson(backend, id));
  }

  private static boolean hasPerson(Backend backend, long id) {
    try {
      backend.execute(new PersonProfile(id));
      return true;
    } catch (NotFoundException e) {
      return false;
    }
  }
}
