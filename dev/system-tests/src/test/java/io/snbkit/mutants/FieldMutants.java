package io.snbkit.mutants;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.ArrayList;
import java.util.List;

/** Damages one parameter of a read on its way in, or one field of its rows on their way out. */
final class FieldMutants {
  private FieldMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    for (OperationType type : Mutant.READS) {
      OperationSchema schema = OperationSchema.of(type);
      for (Damage damage : RecordDamages.of(schema.parameters())) {
        all.add(
            Mutant.answering(
                "parameter " + type + damage.name(),
                type,
                (right, read) -> right.execute((Operation<?>) damage.apply(read))));
      }
      for (Damage damage : RecordDamages.of(schema.row())) {
        all.add(
            Mutant.answering(
                "answer " + type + damage.name(),
                type,
                (right, read) -> damaged(right.execute(read), damage)));
      }
    }
    return all;
  }

  private static Object damaged(Object answer, Damage damage) {
    return answer instanceof List<?> rows
        ? RecordDamages.each(rows, damage::apply)
        : damage.apply(answer);
  }
}
