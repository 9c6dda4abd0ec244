package io.snbkit.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the order that each reference text states to the answers of the edge-case set. */
class StatedOrderTest {
  @Test
  void everyStatedKeyDecidesSomeRowsAndNoneIsBroken(@TempDir Path folder) {
    Path data = folder.resolve("edge");
    List<Operation<?>> operations =
        EdgeCaseGraph.operations(EdgeCaseGraph.write(data, Layout.COMPOSITE, DateStyle.MILLIS));
    Set<String> deciding = new TreeSet<>();
    try (Backend engine = Backends.open("embedded:" + data)) {
      for (Operation<?> operation : operations) {
        OperationType type = operation.type();
        List<?> rows = OperationSchema.rows(engine.execute(operation));
        List<String> keys = rows.size() > 1 ? keys(type) : List.of();
        for (int at = 1; at < rows.size(); at++) {
          for (String key : keys) {
            int order = compare(type, key, rows.get(at - 1), rows.get(at));
            if (order != 0) {
              assertThat(order).as("%s in row %s of %s", key, at, operation).isNegative();
              deciding.add(type + " " + key);
              break;
            }
          }
        }
      }
    }
    assertThat(deciding)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(OperationType.values())
                .flatMap(type -> keys(type).stream().map(key -> type + " " + key))
                // The specification leaves this tie open, so the set has none.
                .filter(key -> !key.startsWith("IS7 commentId "))
                .toList());
  }

  /** Leaves out the key of IC5 that is no column, and takes IS2's last from its audit rule. */
  private static List<String> keys(OperationType type) {
    PrintedReference reference = PrintedReference.of(type);
    String audited =
        reference.rule("Audit rule").orElse("").replaceFirst(".*expects \\w+ (\\w+),.*", "$1");
    Optional<String> order = reference.rule("Order").map(rule -> rule.replace(".", ""));
    return order.stream()
        .flatMap(rule -> Stream.of(rule.split(", then ")))
        .filter(key -> !key.startsWith("the "))
        .map(key -> key.replace("as the audit rule says", audited))
        .toList();
  }

  private static int compare(OperationType type, String key, Object first, Object second) {
    String[] words = key.split(" ");
    assertThat(words[1]).isIn("ascending", "descending");
    RecordField column =
        OperationSchema.of(type).row().fields().stream()
            .filter(field -> field.name().equals(words[0]))
            .findFirst()
            .orElseThrow();
    int ascending = compare(column.get(first), column.get(second));
    return words[1].equals("ascending") ? ascending : -ascending;
  }

  private static int compare(Object one, Object other) {
    if (one instanceof String text) {
      return Arrays.compareUnsigned(text.getBytes(UTF_8), ((String) other).getBytes(UTF_8));
    }
    if (one instanceof Instant date) {
      return date.compareTo((Instant) other);
    }
    return one instanceof Double weight
        ? weight.compareTo((Double) other)
        : Long.compare(((Number) one).longValue(), ((Number) other).longValue());
  }
}
