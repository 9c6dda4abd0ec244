package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery3PersonFriendsResult {
  private final long personId;
  private final String firstName;
  private final String lastName;
  private final long friendshipCreationDate;

  public LdbcShortQuery3PersonFriendsResult(
      long personId, String firstName, String lastName, long friendshipCreationDate) {
    this.personId = personId;
    this.firstName = firstName;
    this.lastName = lastName;
    this.friendshipCreationDate = friendshipCreationDate;
  }

  public long getPersonId() {
    return personId;
  }

  public String getFirstName() {
    return firstName;
  }

  public String getLastName() {
    return lastName;
  }

  public long getFriendshipCreationDate() {
    return friendshipCreationDate;
  }
}
