package io.snbkit.mutants;

import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Derives the damages of a record from its schema: each field with each kind of damage. */
final class RecordDamages {
  private RecordDamages() {}

  /** The names are such as {@code .emails: emptied} and {@code .workAt[].year: plus one}. */
  static List<Damage> of(RecordSchema schema) {
    List<Damage> all = new ArrayList<>();
    List<RecordField> fields = schema.fields();
    for (RecordField field : fields) {
      for (Damage damage : ofValue(field)) {
        all.add(
            new Damage(
                "." + field.name() + damage.name(),
                owner -> with(owner, field, damage.apply(field.get(owner)))));
      }
      for (RecordField other : fields.subList(fields.indexOf(field) + 1, fields.size())) {
        if (other.type().equals(field.type())) {
          all.add(
              new Damage(
                  ".%s: swapped with %s".formatted(field.name(), other.name()),
                  owner -> swapped(owner, field, other)));
        }
      }
    }
    return all;
  }

  private static List<Damage> ofValue(RecordField field) {
    List<Damage> ofOne =
        field.valueClass().isRecord() ? of(field.schema()) : afterColon(Damages.of(field));
    if (!field.isList()) {
      return ofOne;
    }
    List<Damage> all = new ArrayList<>(afterColon(Damages.LISTS));
    for (Damage damage : ofOne) {
      all.add(Damages.list("[]" + damage.name(), list -> each(list, damage::apply)));
    }
    return all;
  }

  private static List<Damage> afterColon(List<Damage> damages) {
    return damages.stream().map(one -> new Damage(": " + one.name(), one.change())).toList();
  }

  /** Returns the same list if no element changes, which spares its comparison. */
  static List<?> each(List<?> list, UnaryOperator<Object> change) {
    List<Object> changed = new ArrayList<>(list.size());
    boolean same = true;
    for (Object element : list) {
      Object after = change.apply(element);
      same &= after == element;
      changed.add(after);
    }
    return same ? list : changed;
  }

  /** Returns a record with another value in one field, or the same record if that is equal. */
  static Object with(Object owner, RecordField field, Object value) {
    if (value.equals(field.get(owner))) {
      return owner;
    }
    RecordSchema schema = RecordSchema.of(owner.getClass());
    return schema.create(
        schema.fields().stream().map(one -> one == field ? value : one.get(owner)).toArray());
  }

  private static Object swapped(Object owner, RecordField left, RecordField right) {
    RecordSchema schema = RecordSchema.of(owner.getClass());
    return schema.create(
        schema.fields().stream()
            .map(one -> one == left ? right : one == right ? left : one)
            .map(one -> one.get(owner))
            .toArray());
  }
}
