package org.ldbcouncil.snb.driver.workloads.interactive;

public class LdbcQuery3Result {
  private final long personId;
  private final String personFirstName;
  private final String personLastName;
  private final long xCount;
  private final long yCount;
  private final long count;

  public LdbcQuery3Result(
      long personId,
      String personFirstName,
      String personLastName,
      long xCount,
      long yCount,
      long count) {
    this.personId = personId;
    this.personFirstName = personFirstName;
    this.personLastName = personLastName;
    this.xCount = xCount;
    this.yCount = yCount;
    this.count = count;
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

  public long getxCount() {
    return xCount;
  }

  public long getyCount() {
    return yCount;
  }

  public long getCount() {
    return count;
  }
}
