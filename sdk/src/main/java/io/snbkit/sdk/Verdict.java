package io.snbkit.sdk;

/** How a check ended. */
public enum Verdict {
  /** Something was checked, and all of it was right. */
  PASS,
  /** The backend did something wrong. */
  FAIL,
  /** The run proves neither, for instance because the backend could not be reached. */
  INCONCLUSIVE;

  /** Combines two checks' verdicts: a failure outweighs doubt, and doubt outweighs a pass. */
  public Verdict and(Verdict other) {
    return this == FAIL || other == PASS ? this : other;
  }
}
