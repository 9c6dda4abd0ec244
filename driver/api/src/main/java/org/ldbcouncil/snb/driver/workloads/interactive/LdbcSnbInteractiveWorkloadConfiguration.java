package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.Map;
import org.ldbcouncil.snb.driver.Operation;

public abstract class LdbcSnbInteractiveWorkloadConfiguration {
  private LdbcSnbInteractiveWorkloadConfiguration() {}

  public static Map<Integer, Class<? extends Operation<?>>> operationTypeToClassMapping() {
    return Map.of();
  }
}
