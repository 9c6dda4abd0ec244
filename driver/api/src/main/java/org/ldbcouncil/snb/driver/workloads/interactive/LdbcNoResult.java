package org.ldbcouncil.snb.driver.workloads.interactive;

@SuppressWarnings("checkstyle:FinalClass")
public class LdbcNoResult {
  public static final LdbcNoResult INSTANCE = new LdbcNoResult();

  private LdbcNoResult() {}
}
