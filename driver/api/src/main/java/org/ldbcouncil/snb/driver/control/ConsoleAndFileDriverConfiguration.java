package org.ldbcouncil.snb.driver.control;

import java.util.HashMap;
import java.util.Map;

@SuppressWarnings("checkstyle:FinalClass")
public class ConsoleAndFileDriverConfiguration implements DriverConfiguration {
  private ConsoleAndFileDriverConfiguration() {}

  public static Map<String, String> defaultsAsMap() throws DriverConfigurationException {
    return Map.of("tc", "1");
  }

  public static Map<String, String> convertLongKeysToShortKeys(Map<String, String> properties) {
    Map<String, String> shortKeys = Map.of("database", "db", "mode", "om");
    Map<String, String> converted = new HashMap<>();
    properties.forEach((key, value) -> converted.put(shortKeys.getOrDefault(key, key), value));
    return converted;
  }
}
