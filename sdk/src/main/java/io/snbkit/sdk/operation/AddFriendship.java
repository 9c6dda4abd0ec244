package io.snbkit.sdk.operation;

import java.time.Instant;

/** IU8. Makes two persons friends of each other. */
public record AddFriendship(long person1Id, long person2Id, Instant creationDate)
    implements Update {
  public AddFriendship {
    creationDate = Require.date("creationDate", creationDate);
    Require.twoPersons(person1Id, person2Id);
  }
}
