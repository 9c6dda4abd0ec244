package io.snbkit.mutants;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Loses or repeats whole rows of an answer, as paging, grouping and inner joins do. */
final class RowMutants {
  private RowMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    for (OperationType type : Mutant.READS) {
      OperationSchema schema = OperationSchema.of(type);
      if (schema.returnsList()) {
        for (Damage damage : damages(schema.row().fields())) {
          all.add(
              Mutant.answering(
                  "rows " + type + ": " + damage.name(),
                  type,
                  (right, read) -> damage.apply(right.execute(read))));
        }
      }
    }
    return all;
  }

  private static List<Damage> damages(List<RecordField> fields) {
    List<Damage> all = new ArrayList<>();
    for (int size : List.of(1, 5, 10, 20, 50, 100, 256, 1000)) {
      all.add(Damages.list("cut at " + size, rows -> Damages.first(rows, size)));
    }
    all.add(Damages.list("without the first", rows -> rows.stream().skip(1).toList()));
    all.add(Damages.list("duplicates removed", rows -> rows.stream().distinct().toList()));
    all.add(
        Damages.list(
            "the last one twice",
            rows ->
                Stream.concat(rows.stream(), Damages.reversed(rows).stream().limit(1)).toList()));
    for (RecordField field : fields) {
      all.add(Damages.list("one for each " + field.name(), rows -> oneForEach(field, rows)));
      Object nothing = field.isList() ? List.of() : 0;
      if (field.isList() || field.kind() == RecordField.ValueKind.INT) {
        all.add(
            Damages.list(
                "lost without " + field.name(),
                rows -> rows.stream().filter(row -> !field.get(row).equals(nothing)).toList()));
      }
    }
    return all;
  }

  private static List<?> oneForEach(RecordField field, List<?> rows) {
    Set<Object> seen = new HashSet<>();
    return rows.stream().filter(row -> seen.add(field.get(row))).toList();
  }
}
