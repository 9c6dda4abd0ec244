package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery5MessageCreatorResult {
  private final long personId;
  private final String firstName;
  private final String lastName;

  public LdbcShortQuery5MessageCreatorResult(long personId, String firstName, String lastName) {
    this.personId = personId;
    this.firstName = firstName;
    this.lastName = lastName;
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
}
