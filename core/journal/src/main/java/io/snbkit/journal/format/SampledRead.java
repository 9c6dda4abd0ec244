package io.snbkit.journal.format;

import io.snbkit.sdk.operation.Operation;
import java.util.List;

/**
 * A read with its answer, and its place among the updates. The counts order it exactly, and the
 * times are only for people.
 *
 * @param rows the answer; "not found" has no rows
 * @param acknowledgedBefore how many acknowledgements the journal had when the read began
 * @param sentBefore the number of the last update that was sent before the read ended
 * @param beganMillis the time since the epoch
 * @param afterRun whether it is one of the final reads, which are no part of the run
 */
public record SampledRead(
    Operation<?> operation,
    List<?> rows,
    long acknowledgedBefore,
    long sentBefore,
    long beganMillis,
    long micros,
    boolean afterRun) {}
