package io.snbkit.audit.reference;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cache that overlooks one type of update for one type of read must fail the edge-case set. */
class StaleAnswersTest {
  /** Each read has a sign for each of IU1 to IU8: {@code +}, or the key of one of the reasons. */
  private static final String MATRIX =
      """
      IC1   p l l f m w w +
      IC2   p l l f m + + +
      IC3   p l l f m + + +
      IC4   p l l f m + c +
      IC5   p l l f + + c +
      IC6   p l l f m + c +
      IC7   p + + f m u u +
      IC8   p l l f m r + k
      IC9   p l l f m + + +
      IC10  p l l f m + c +
      IC11  p l l f m w w +
      IC12  p l l f m r + +
      IC13  p l l f m w w +
      IC14  p l l f m r + +
      IS1   i i i i i i i i
      IS2   p l l f m + + k
      IS3   p l l f m w w +
      IS4   i i i i i i i i
      IS5   i i i i i i i i
      IS6   i i i i i i i i
      IS7   p l l f m r + +
      """;

  private static final Map<String, String> REASONS =
      Map.of(
          "p", "A new person has no friend, message or like, and was an unknown id before.",
          "l", "Only IC7 reads likes.",
          "f", "A new forum has no member and no post.",
          "m", "Only IC5 reads memberships.",
          "w", "The read looks at no message.",
          "c", "The read counts posts, and no comments.",
          "u", "A new message has no like.",
          "r", "The read shows replies, and a new post has none.",
          "k", "The read looks at no friendship.",
          "i", "The answer is fixed when the person or message is made.");

  @TempDir Path data;

  @Test
  void theMatrixHasASignForEveryPair() {
    List<OperationType> reads = new ArrayList<>(List.of(OperationType.values()));
    reads.removeAll(OperationType.Kind.UPDATE.types());

    assertThat(signs()).hasSize(reads.size() * OperationType.Kind.UPDATE.types().size());
    assertThat(signs().values()).allMatch(sign -> sign.equals("+") || REASONS.containsKey(sign));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, -7})
  void oneUpdateChangesTheSameReadForExactlyThePairsThatCan(long seed) {
    Set<String> changed = new HashSet<>();
    Map<Operation<?>, Object> before = Map.of();
    Map<Operation<?>, Object> after = new HashMap<>();
    OperationType update = null;
    for (PlayedSet.Line line : PlayedSet.of(seed, data).lines()) {
      Operation<?> operation = line.operation();
      if (operation instanceof Update) {
        update = operation.type();
        before = after;
        after = new HashMap<>();
        continue;
      }
      after.put(operation, line.answer());
      boolean differs =
          before.containsKey(operation) && !line.answer().equals(before.get(operation));
      if (differs) {
        changed.add(operation.type() + " after " + update);
      }
      assertThat(differs || !line.mustChange()).as("%s changes", line).isTrue();
    }

    Map<String, String> possible = signs();
    possible.values().removeIf(sign -> !sign.equals("+"));
    assertThat(changed).containsExactlyInAnyOrderElementsOf(possible.keySet());
  }

  private static Map<String, String> signs() {
    Map<String, String> signs = new HashMap<>();
    for (String row : MATRIX.lines().toList()) {
      List<String> cells = List.of(row.split(" +"));
      for (int i = 1; i < cells.size(); i++) {
        signs.put(cells.get(0) + " after IU" + i, cells.get(i));
      }
    }
    return signs;
  }
}
