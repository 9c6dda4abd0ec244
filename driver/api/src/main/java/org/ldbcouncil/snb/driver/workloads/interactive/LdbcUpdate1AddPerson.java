package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Date;
import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcUpdate1AddPerson extends Operation<LdbcNoResult> {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final String gender;
  private final Date birthday;
  private final Date creationDate;
  private final String locationIp;
  private final String browserUsed;
  private final long cityId;
  private final List<String> languages;
  private final List<String> emails;
  private final List<Long> tagIds;
  private final List<Organization> studyAt;
  private final List<Organization> workAt;

  public LdbcUpdate1AddPerson(
      long personId,
      String personFirstName,
      String personLastName,
      String gender,
      Date birthday,
      Date creationDate,
      String locationIp,
      String browserUsed,
      long cityId,
      List<String> languages,
      List<String> emails,
      List<Long> tagIds,
      List<Organization> studyAt,
      List<Organization> workAt) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.gender = gender;
    this.birthday = birthday;
    this.creationDate = creationDate;
    this.locationIp = locationIp;
    this.browserUsed = browserUsed;
    this.cityId = cityId;
    this.languages = languages;
    this.emails = emails;
    this.tagIds = tagIds;
    this.studyAt = studyAt;
    this.workAt = workAt;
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

  public String getGender() {
    return gender;
  }

  public Date getBirthday() {
    return birthday;
  }

  public Date getCreationDate() {
    return creationDate;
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

  public List<String> getLanguages() {
    return languages;
  }

  public List<String> getEmails() {
    return emails;
  }

  public List<Long> getTagIds() {
    return tagIds;
  }

  public List<Organization> getStudyAt() {
    return studyAt;
  }

  public List<Organization> getWorkAt() {
    return workAt;
  }

  public static class Organization {
    private final long organizationId;
    private final int year;

    public Organization(long organizationId, int year) {
      this.organizationId = organizationId;
      this.year = year;
    }

    public long getOrganizationId() {
      return organizationId;
    }

    public int getYear() {
      return year;
    }
  }
}
