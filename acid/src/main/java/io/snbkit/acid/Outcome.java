package io.snbkit.acid;

/** Says how a test ended. Whether an anomaly fails the run depends on the claimed {@link Model}. */
public enum Outcome {
  /** There was no anomaly, although transactions overlapped and their effects were real. */
  PREVENTED,
  ANOMALY,
  /** There was no anomaly, and no evidence that there could have been one. */
  INCONCLUSIVE,
  /** The backend lacks something that the test needs. */
  UNSUPPORTED,
  /** The backend failed in a way other than a conflict. */
  ERROR
}
