package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/** IS3. All of a person's friends. Newest friendship first, then by id. */
public record PersonFriends(long personId) implements Operation<List<PersonFriends.Row>> {
  /** One friend. */
  public record Row(
      long personId, String firstName, String lastName, Instant friendshipCreationDate) {}
}
