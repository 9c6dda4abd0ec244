package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery1Result {
  private final long friendId;
  private final String friendLastName;
  private final int distanceFromPerson;
  private final long friendBirthday;
  private final long friendCreationDate;
  private final String friendGender;
  private final String friendBrowserUsed;
  private final String friendLocationIp;
  private final Iterable<String> friendEmails;
  private final Iterable<String> friendLanguages;
  private final String friendCityName;
  private final Iterable<Organization> friendUniversities;
  private final Iterable<Organization> friendCompanies;

  public LdbcQuery1Result(
      long friendId,
      String friendLastName,
      int distanceFromPerson,
      long friendBirthday,
      long friendCreationDate,
      String friendGender,
      String friendBrowserUsed,
      String friendLocationIp,
      Iterable<String> friendEmails,
      Iterable<String> friendLanguages,
      String friendCityName,
      Iterable<Organization> friendUniversities,
      Iterable<Organization> friendCompanies) {
    this.friendId = friendId;
    this.friendLastName = friendLastName;
    this.distanceFromPerson = distanceFromPerson;
    this.friendBirthday = friendBirthday;
    this.friendCreationDate = friendCreationDate;
    this.friendGender = friendGender;
    this.friendBrowserUsed = friendBrowserUsed;
    this.friendLocationIp = friendLocationIp;
    this.friendEmails = friendEmails;
    this.friendLanguages = friendLanguages;
    this.friendCityName = friendCityName;
    this.friendUniversities = friendUniversities;
    this.friendCompanies = friendCompanies;
  }

  public long getFriendId() {
    return friendId;
  }

  public String getFriendLastName() {
    return friendLastName;
  }

  public int getDistanceFromPerson() {
    return distanceFromPerson;
  }

  public long getFriendBirthday() {
    return friendBirthday;
  }

  public long getFriendCreationDate() {
    return friendCreationDate;
  }

  public String getFriendGender() {
    return friendGender;
  }

  public String getFriendBrowserUsed() {
    return friendBrowserUsed;
  }

  public String getFriendLocationIp() {
    return friendLocationIp;
  }

  public Iterable<String> getFriendEmails() {
    return friendEmails;
  }

  public Iterable<String> getFriendLanguages() {
    return friendLanguages;
  }

  public String getFriendCityName() {
    return friendCityName;
  }

  public Iterable<Organization> getFriendUniversities() {
    return friendUniversities;
  }

  public Iterable<Organization> getFriendCompanies() {
    return friendCompanies;
  }

  public static class Organization {
    private final String organizationName;
    private final int year;
    private final String placeName;

    public Organization(String organizationName, int year, String placeName) {
      this.organizationName = organizationName;
      this.year = year;
      this.placeName = placeName;
    }

    public String getOrganizationName() {
      return organizationName;
    }

    public int getYear() {
      return year;
    }

    public String getPlaceName() {
      return placeName;
    }
  }
}
