package io.snbkit.bridge.internal.hosted;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.stream.Stream;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcNoResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate1AddPerson;

/** Makes the driver's operations of one type. Its constructors take our fields in our order. */
final class DriverOperations {
  private final RecordSchema parameters;
  private final Constructor<?> constructor;

  DriverOperations(OperationType type) throws ReflectiveOperationException {
    parameters = OperationSchema.of(type).parameters();
    constructor = constructor(driverClass(type.driverClassName()), parameters);
  }

  static Class<?> driverClass(String simpleName) throws ClassNotFoundException {
    return Class.forName(LdbcNoResult.class.getPackageName() + "." + simpleName);
  }

  private static Constructor<?> constructor(Class<?> driverClass, RecordSchema shape)
      throws NoSuchMethodException {
    return driverClass.getConstructor(
        shape.fields().stream()
            .map(field -> field.isList() ? List.class : field.valueClass())
            .map(ours -> ours == Instant.class ? Date.class : ours)
            .toArray(Class<?>[]::new));
  }

  /** Returns an operation of zeros and nulls, which is enough to ask a {@code Db} for a handler. */
  Operation<?> blank() throws ReflectiveOperationException {
    Stream<Object> zeros =
        Stream.of(constructor.getParameterTypes())
            .map(type -> Array.get(Array.newInstance(type, 1), 0));
    return (Operation<?>) constructor.newInstance(zeros.toArray());
  }

  Operation<?> from(io.snbkit.sdk.operation.Operation<?> ours) throws ReflectiveOperationException {
    return (Operation<?>) constructor.newInstance(arguments(parameters, ours));
  }

  private static Object[] arguments(RecordSchema shape, Object ours)
      throws ReflectiveOperationException {
    List<Object> arguments = new ArrayList<>();
    for (RecordField field : shape.fields()) {
      arguments.add(convert(field.get(ours)));
    }
    return arguments.toArray();
  }

  private static Object convert(Object ours) throws ReflectiveOperationException {
    if (ours instanceof List<?> list) {
      // The list is a mutable copy, because a handler may sort it.
      List<Object> theirs = new ArrayList<>();
      for (Object element : list) {
        theirs.add(convert(element));
      }
      return theirs;
    }
    if (ours instanceof Record) {
      RecordSchema shape = RecordSchema.of(ours.getClass());
      return constructor(LdbcUpdate1AddPerson.Organization.class, shape)
          .newInstance(arguments(shape, ours));
    }
    return ours instanceof Instant date ? Date.from(date) : ours;
  }
}
