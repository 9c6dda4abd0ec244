package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery10Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final int commonInterestScore;
  private final String personGender;
  private final String personCityName;

  public LdbcQuery10Result(
      long personId,
      String personFirstName,
      String personLastName,
      int commonInterestScore,
      String personGender,
      String personCityName) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.commonInterestScore = commonInterestScore;
    this.personGender = personGender;
    this.personCityName = personCityName;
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

  public int getCommonInterestScore() {
    return commonInterestScore;
  }

  public String getPersonGender() {
    return personGender;
  }

  public String getPersonCityName() {
    return personCityName;
  }
}
