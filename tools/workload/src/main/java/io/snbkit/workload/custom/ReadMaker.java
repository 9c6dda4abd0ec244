package io.snbkit.workload.custom;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.mix.ShortReadChains;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.List;
import java.util.Map;

/** Makes one thread's reads, about keys that the backend is known to hold. */
public final class ReadMaker {
  private final GraphKeys keys;
  private final KeyChooser chooser;
  private final Map<OperationType, List<Operation<?>>> parameters;

  ReadMaker(GraphKeys keys, KeyChooser chooser, Map<OperationType, List<Operation<?>>> parameters) {
    this.keys = keys;
    this.chooser = chooser;
    this.parameters = parameters;
  }

  public Operation<?> read(OperationType type, long position) {
    chooser.moveTo(position);
    if (type.kind() == OperationType.Kind.SHORT_READ) {
      boolean person = ShortReadChains.isAboutPerson(type);
      return ShortReadChains.read(
          type, key(person ? VertexKey.Kind.PERSON : VertexKey.Kind.MESSAGE));
    }
    long person = key(VertexKey.Kind.PERSON);
    return switch (type) {
      case IC13 -> new ShortestPath(person, otherThan(person));
      case IC14 -> new TrustedPaths(person, otherThan(person));
      default -> about(person, requireNonNull(parameters.get(type)));
    };
  }

  private long key(VertexKey.Kind kind) {
    KeyTable table = keys.table(kind);
    return table.id(chooser.key(table, table.acknowledged()));
  }

  private long otherThan(long person) {
    long other;
    do {
      other = key(VertexKey.Kind.PERSON);
    } while (other == person);
    return other;
  }

  /** Takes any row of a parameter file, and replaces its person, which is the first field. */
  private Operation<?> about(long person, List<Operation<?>> rows) {
    Operation<?> row = rows.get(chooser.any(rows.size()));
    RecordSchema schema = RecordSchema.of(row.getClass());
    Object[] values = schema.fields().stream().map(field -> field.get(row)).toArray();
    values[0] = person;
    return (Operation<?>) schema.create(values);
  }
}
