package io.snbkit.acid.internal.history;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the invocation of each completion. A process of Jepsen's has one open at a time, but a
 * history that somebody wrote may give all its transactions one process, or none.
 */
final class OpenInvocations {
  private final Map<@Nullable Long, List<JepsenOp>> byProcess = new HashMap<>();

  void add(@Nullable Long process, JepsenOp invocation) {
    byProcess.computeIfAbsent(process, unused -> new ArrayList<>()).add(invocation);
  }

  /** Closes and returns the completion's invocation, or returns null if it has none. */
  @Nullable JepsenOp close(@Nullable Long process, JepsenOp completion) {
    List<JepsenOp> open = byProcess.get(process);
    if (open == null) {
      return null;
    }
    if (open.size() == 1) {
      byProcess.remove(process);
      return open.get(0);
    }
    List<?> wanted = request(completion);
    List<JepsenOp> fitting = open.stream().filter(one -> request(one).equals(wanted)).toList();
    if (fitting.isEmpty()) {
      throw new InvalidArgumentException(
          "this process has %s open invocations, from line %s on, and none has these steps; give each concurrent client a process of its own"
              .formatted(open.size(), open.get(0).line()));
    }
    // Any of several equal invocations may be this one's, so each gets the start of the earliest.
    open.remove(fitting.get(fitting.size() - 1));
    return fitting.get(0);
  }

  /** Returns the invocations that never completed, in their order. */
  List<JepsenOp> remaining() {
    return byProcess.values().stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparingLong(JepsenOp::position))
        .toList();
  }

  /** Returns an operation's steps without the answers to its reads. */
  private static List<?> request(JepsenOp op) {
    List<?> steps = op.get("value") instanceof List<?> given ? given : List.of();
    return steps.stream()
        .map(
            step ->
                step instanceof List<?> parts
                        && parts.size() > 2
                        && JepsenOp.name(parts.get(0)).equals("r")
                    ? parts.subList(0, 2)
                    : step)
        .toList();
  }
}
