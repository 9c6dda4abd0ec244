package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;
import java.util.List;

/** What drives the work of one complex read, and which of its parameters give an answer. */
interface QueryModel {
  /**
   * Counts what the read touches whatever its other parameters are. If the first count is 0, no
   * parameters give this person an answer.
   */
  long[] factors(Neighbourhood start);

  /**
   * Draws about {@code draws.wanted()} rows that have an answer, which may repeat. It returns none
   * only if the person has no such row. The person's first factor is above 0.
   */
  List<Candidate> candidates(Neighbourhood start, Draws draws);

  /** Makes a well-formed row for a person who has no candidates. */
  Operation<?> withoutAnswer(Neighbourhood start);
}
