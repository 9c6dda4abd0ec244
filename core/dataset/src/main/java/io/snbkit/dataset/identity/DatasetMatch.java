package io.snbkit.dataset.identity;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Holds what a {@link DatasetCheck} found.
 *
 * @param difference the first sign that the backend does not hold the data set
 * @param fingerprint the graph's fingerprint, if the backend reports that very one
 * @param agreed how many things of each kind were compared and agreed, by their plural noun
 * @param unanswered the failure of a complex read that ended the check early. It says nothing of
 *     the data.
 */
public record DatasetMatch(
    Optional<String> difference,
    Optional<String> fingerprint,
    Map<String, Integer> agreed,
    Optional<UnavailableException> unanswered) {
  /** Tells whether nothing at all could be compared. */
  public boolean isEmpty() {
    return difference.isEmpty() && fingerprint.isEmpty() && agreed.isEmpty();
  }

  /** Returns a sentence that says what was compared, and claims no more. */
  public String summary() {
    if (difference.isPresent()) {
      return "the backend holds another data set, or none, or answers wrongly: %s; load this data set, or name the one that it holds"
          .formatted(difference.get());
    }
    if (isEmpty()) {
      return "the backend's data was not checked, since it answers none of the reads that show it";
    }
    StringJoiner parts = new StringJoiner(", and ", "the backend ", "");
    fingerprint.ifPresent(id -> parts.add("reports this graph's fingerprint, " + id));
    if (!agreed.isEmpty()) {
      StringJoiner counts = new StringJoiner(", ", "agrees with the files on a sample: ", "");
      agreed.forEach((noun, count) -> counts.add(count + " " + noun));
      parts.add(counts.toString());
    }
    return parts.toString();
  }

  /** Returns the exception that refuses the backend, if its data differs. */
  public Optional<InvalidArgumentException> refusal() {
    return difference.map(unused -> new InvalidArgumentException(summary()));
  }
}
