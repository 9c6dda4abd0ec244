package io.snbkit.dataset.internal.check;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * What a {@link DatasetCheck} found.
 *
 * @param difference the first sign that the backend does not hold the data set
 * @param fingerprint the graph's, if the backend reports that it was loaded with just that graph
 * @param agreed how many things of each kind were compared and agreed, by their plural noun
 * @param unanswered the failure of a complex read that ended the check early. It says nothing of
 *     the data.
 */
public record Comparison(
    Optional<String> difference,
    Optional<String> fingerprint,
    Map<String, Integer> agreed,
    Optional<UnavailableException> unanswered) {
  /** Whether nothing at all could be compared. */
  public boolean isEmpty() {
    return difference.isEmpty() && fingerprint.isEmpty() && agreed.isEmpty();
  }

  /** A sentence that says what was compared, and claims no more. */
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
      parts.add(
          agreed.entrySet().stream()
              .map(count -> count.getValue() + " " + count.getKey())
              .collect(Collectors.joining(", ", "agrees with the files on a sample: ", "")));
    }
    return parts.toString();
  }

  /** The refusal of a backend that differs. */
  public Optional<InvalidArgumentException> refusal() {
    return difference.map(unused -> new InvalidArgumentException(summary()));
  }
}
