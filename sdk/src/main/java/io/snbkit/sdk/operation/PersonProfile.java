package io.snbkit.sdk.operation;

import java.time.Instant;

/** IS1. A person's profile. An unknown id is not found. */
public record PersonProfile(long personId) implements Operation<PersonProfile.Row> {
  /** The profile. */
  public record Row(
      String firstName,
      String lastName,
      Instant birthday,
      String locationIp,
      String browserUsed,
      long cityId,
      String gender,
      Instant creationDate) {}
}
