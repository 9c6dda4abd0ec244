package io.snbkit.journal.format;

import io.snbkit.sdk.operation.OperationType;
import java.util.Set;

/**
 * What a judge must know about the beginning of a run whose answers were recorded.
 *
 * @param at the time in milliseconds since the epoch
 * @param skips whether the run leaves out the start of the streams
 * @param holdsUpdates whether the backend had already received updates
 * @param without the types that the run leaves out
 */
public record RunStart(long at, boolean skips, boolean holdsUpdates, Set<OperationType> without) {}
