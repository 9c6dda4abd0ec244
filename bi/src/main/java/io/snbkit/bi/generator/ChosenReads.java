package io.snbkit.bi.generator;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects the rows of the parameter files. */
final class ChosenReads {
  private final Map<Variant, List<Read>> byVariant = new EnumMap<>(Variant.class);

  ChosenReads() {
    for (Variant variant : Variant.values()) {
      byVariant.put(variant, new ArrayList<>());
    }
  }

  /** Adds a read unless it is there. Dates are epoch milliseconds, and entities are themselves. */
  void add(Variant variant, Object... parameters) {
    List<Field> fields = variant.query().parameters();
    List<Object> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      values.add(value(fields.get(i).type(), parameters[i]));
    }
    Read read = new Read(variant, List.copyOf(values));
    if (!of(variant).contains(read)) {
      of(variant).add(read);
    }
  }

  List<Read> of(Variant variant) {
    return byVariant.getOrDefault(variant, List.of());
  }

  Map<Variant, List<Read>> all() {
    return byVariant;
  }

  private static Object value(FieldType type, Object given) {
    if (type == FieldType.DATE || type == FieldType.DATETIME) {
      return Instant.ofEpochMilli((Long) given);
    }
    if (given instanceof Person person) {
      return person.id();
    }
    if (given instanceof City city) {
      return city.id();
    }
    return given instanceof Named named ? named.name() : given;
  }
}
