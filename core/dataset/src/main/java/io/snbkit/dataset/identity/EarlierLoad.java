package io.snbkit.dataset.identity;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Optional;

/**
 * Checks an earlier load, which a command is about to keep, against the wanted data set.
 *
 * @param place the store or the database, for a message
 */
public record EarlierLoad(String place, Dataset wanted, Progress progress) {
  /** Asks the backend for its fingerprint. If its load left none, a sample is compared. */
  public void requireSameGraph(Backend loaded) {
    Optional<GraphFingerprint> held = GraphFingerprint.parse(loaded.info().dataset());
    if (held.isPresent()) {
      requireSameGraph(held.get());
      return;
    }
    Optional<String> difference = DatasetCheck.ofGraph(wanted).run(loaded, progress).difference();
    if (difference.isPresent()) {
      throw refusal(difference.get());
    }
  }

  public void requireSameGraph(GraphFingerprint held) {
    if (!held.describes(wanted, progress)) {
      throw refusal("its graph is " + held.id());
    }
  }

  private InvalidArgumentException refusal(String difference) {
    return new InvalidArgumentException(
        "%s holds another data set than %s (%s); name the data set that it was loaded with, or load this one with 'snbkit load --replace'"
            .formatted(place, wanted.folder(), difference));
  }
}
