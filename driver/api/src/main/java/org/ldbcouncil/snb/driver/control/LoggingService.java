package org.ldbcouncil.snb.driver.control;

public interface LoggingService {
  void info(String message);
}
