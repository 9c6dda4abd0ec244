package io.snbkit.dataset.identity;

import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Duration;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Finds out whether a backend holds any graph by looking for a person, since no read lists them.
 */
public final class PersonSearch {
  // Datagen's graphs have persons with ids below this one, at every scale factor.
  private static final int FIRST_IDS = 1000;
  private static final Duration SEARCH_TIME = Duration.ofSeconds(5);

  private enum Reply {
    PROFILE,
    NOT_FOUND,
    ERROR
  }

  private PersonSearch() {}

  /**
   * Tries the likely ids, and then the lowest. IS1 may still have a mistake, which shows for the
   * persons that exist or for all the others. So an error counts as a person if an unused id is
   * simply not found. Any other failure of IS1 is thrown.
   */
  public static boolean findsOne(Backend backend, Stream<Long> likely) {
    boolean errsForUnknownIds = ask(backend, UpdateFinder.UNUSED_ID) == Reply.ERROR;
    LongPredicate exists =
        id -> {
          Reply reply = ask(backend, id);
          return reply == Reply.PROFILE || (reply == Reply.ERROR && !errsForUnknownIds);
        };
    Deadline deadline = Deadline.after(SEARCH_TIME);
    return likely.anyMatch(exists::test)
        || LongStream.range(0, FIRST_IDS).takeWhile(id -> !deadline.hasPassed()).anyMatch(exists);
  }

  private static Reply ask(Backend backend, long id) {
    try {
      backend.execute(new PersonProfile(id));
      return Reply.PROFILE;
    } catch (NotFoundException e) {
      return Reply.NOT_FOUND;
    } catch (InternalException e) {
      return WrongRows.caused(e) ? Reply.PROFILE : Reply.ERROR;
    }
  }
}
