package io.snbkit.results.json;

import io.snbkit.sdk.operation.OperationType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a validation has, whether snbkit or the official driver ran it. */
public interface ValidationCounts extends ResultFields {
  /** The lines of one operation type. */
  record Lines(long checked, long mismatched, long notImplemented, long inconclusive) {}

  @Nullable Long checked();

  @Nullable Long mismatched();

  /** Returns null for a result that does not list its types. */
  @Nullable Map<OperationType, Lines> operations();
}
