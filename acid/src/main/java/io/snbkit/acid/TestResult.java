package io.snbkit.acid;

import java.util.List;

/**
 * Holds the result of one test.
 *
 * @param preventedBy for a schedule of several transactions that prevented its anomaly, such as
 *     {@code blocking}, {@code abort} or {@code snapshot}; otherwise empty
 * @param detail the anomaly, the evidence, or what went wrong
 * @param witness for an anomaly, its steps in the order in which they ran
 */
public record TestResult(
    Tier tier,
    String name,
    Outcome outcome,
    String preventedBy,
    String detail,
    List<String> witness) {
  public TestResult {
    witness = List.copyOf(witness);
  }
}
