package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery11Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final String organizationName;
  private final int organizationWorkFromYear;

  public LdbcQuery11Result(
      long personId,
      String personFirstName,
      String personLastName,
      String organizationName,
      int organizationWorkFromYear) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.organizationName = organizationName;
    this.organizationWorkFromYear = organizationWorkFromYear;
  }

  public long getPersonId() {
    return personId;
  }

  public String getPersonFirstName() {
    return personFirstName;
  }

  public String getPersonLastName() {
    return personLastName;
  }

  public String getOrganizationName() {
    return organizationName;
  }

  public int getOrganizationWorkFromYear() {
    return organizationWorkFromYear;
  }
}
