package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcShortQuery1PersonProfileResult {
  private final String firstName;
  private final String lastName;
  private final long birthday;
  private final String locationIp;
  private final String browserUsed;
  private final long cityId;
  private final String gender;
  private final long creationDate;

  public LdbcShortQuery1PersonProfileResult(
      String firstName,
      String lastName,
      long birthday,
      String locationIp,
      String browserUsed,
      long cityId,
      String gender,
      long creationDate) {
    this.firstName = firstName;
    this.lastName = lastName;
    this.birthday = birthday;
    this.locationIp = locationIp;
    this.browserUsed = browserUsed;
    this.cityId = cityId;
    this.gender = gender;
    this.creationDate = creationDate;
  }

  public String getFirstName() {
    return firstName;
  }

  public String getLastName() {
    return lastName;
  }

  public long getBirthday() {
    return birthday;
  }

  public String getLocationIp() {
    return locationIp;
  }

  public String getBrowserUsed() {
    return browserUsed;
  }

  public long getCityId() {
    return cityId;
  }

  public String getGender() {
    return gender;
  }

  public long getCreationDate() {
    return creationDate;
  }
}
