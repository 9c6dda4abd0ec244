package io.snbkit.driver.formats.mix;

/** How a custom mix chooses the persons, forums and messages that its operations are about. */
public enum KeyDistribution {
  UNIFORM,
  /** A few keys are hot, and they lie scattered over the graph. */
  ZIPFIAN,
  /** The newest key is the hottest. */
  LATEST
}
