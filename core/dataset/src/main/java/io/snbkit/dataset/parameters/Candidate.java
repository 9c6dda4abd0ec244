package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;

/** A possible row of a parameter file, whose answer is not empty. */
final class Candidate {
  final Operation<?> read;

  /** The name, date or partner that the row has besides its person. Rows should differ in it. */
  final Object value;

  /** The counts that depend on that value. The first shows best whether the row is trivial. */
  final long[] factors;

  Candidate(Operation<?> read, Object value, long... factors) {
    this.read = read;
    this.value = value;
    this.factors = factors;
  }
}
