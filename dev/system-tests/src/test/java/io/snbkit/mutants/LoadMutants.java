package io.snbkit.mutants;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Damages one column of the bulk files, or the rows that one vertex has in a table. */
final class LoadMutants {
  private LoadMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    GraphRows.TABLES.forEach(
        (table, rowClass) -> {
          RecordSchema schema = RecordSchema.of(rowClass);
          for (Damage damage : RecordDamages.of(schema)) {
            all.add(loading(table, damage.name(), rows -> RecordDamages.each(rows, damage::apply)));
          }
          if (!Vertex.class.isAssignableFrom(rowClass)) {
            RecordField source = schema.fields().get(0);
            for (Damage damage : Damages.LISTS) {
              all.add(loading(table, ": " + damage.name(), rows -> ofEach(source, rows, damage)));
            }
          }
        });
    return all;
  }

  private static List<?> ofEach(RecordField source, List<?> rows, Damage damage) {
    Map<Object, List<Object>> lists =
        rows.stream().collect(groupingBy(source::get, LinkedHashMap::new, toList()));
    return lists.values().stream()
        .flatMap(list -> ((List<?>) damage.apply(list)).stream())
        .toList();
  }

  private static Mutant loading(String table, String damage, UnaryOperator<List<?>> change) {
    return new Mutant(
        "load " + table + damage, null, (loader, graph) -> loader.load(graph.with(table, change)));
  }
}
