package io.snbkit.sdk.operation;

import java.util.List;

/**
 * IC14. Every shortest path between two persons, heaviest first; paths of equal weight may come in
 * any order. From a person to the same person there is one path of weight 0, as an audit expects.
 */
public record TrustedPaths(long person1Id, long person2Id)
    implements Operation<List<TrustedPaths.Row>> {
  /** A path. Between neighbours on it, a reply to a post weighs 1 and a reply to a comment 0.5. */
  public record Row(List<Long> personIdsInPath, double pathWeight) {
    public Row {
      personIdsInPath = List.copyOf(personIdsInPath);
    }
  }
}
