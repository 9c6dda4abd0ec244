package io.snbkit.bridge.internal.hosted;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.lang.reflect.Method;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcNoResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery1Result;

/**
 * Reads the driver's results of one type, whose getters have our fields' names. It refuses what the
 * driver could never find equal to an expected result: a null, or an object of another class.
 */
final class DriverResults {
  /** The message of this exception names the faulty part of a result. */
  static final class Malformed extends Exception {
    private static final long serialVersionUID = 1L;

    Malformed(String message) {
      super(message);
    }
  }

  private interface Reader {
    Object read(@Nullable Object theirs) throws Malformed, ReflectiveOperationException;
  }

  private final Reader result;

  DriverResults(OperationType type) throws ReflectiveOperationException {
    OperationSchema signature = OperationSchema.of(type);
    Class<?> rowClass =
        type.kind() == OperationType.Kind.UPDATE
            ? LdbcNoResult.class
            : DriverOperations.driverClass(type.driverClassName() + "Result");
    Reader row = row(signature.returnsList() ? "a row" : "its result", rowClass, signature.row());
    result = signature.returnsList() ? list("its result", List.class, row) : row;
  }

  Object read(Object reported) throws Malformed, ReflectiveOperationException {
    return result.read(reported);
  }

  private static Reader row(String place, Class<?> rowClass, RecordSchema shape)
      throws NoSuchMethodException {
    List<Reader> fields = new ArrayList<>();
    for (RecordField field : shape.fields()) {
      Method getter = getter(rowClass, field.name());
      Reader value =
          field.isList()
              ? list(field.name(), Iterable.class, value("an element of " + field.name(), field))
              : value(field.name(), field);
      fields.add(row -> value.read(getter.invoke(row)));
    }
    return theirs -> {
      // The driver's equals does not even accept a subclass.
      if (theirs == null || theirs.getClass() != rowClass) {
        throw malformed(place, theirs, rowClass);
      }
      Object[] values = new Object[fields.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = fields.get(i).read(theirs);
      }
      return shape.create(values);
    };
  }

  /** Finds a getter in any letter case, since IC3 has {@code getxCount} and {@code getyCount}. */
  private static Method getter(Class<?> rowClass, String field) throws NoSuchMethodException {
    return Arrays.stream(rowClass.getMethods())
        .filter(method -> method.getName().equalsIgnoreCase("get" + field))
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodException(rowClass.getName() + " has no " + field));
  }

  private static Reader list(String place, Class<?> listClass, Reader element) {
    return theirs -> {
      List<Object> ours = new ArrayList<>();
      for (Object each : (Iterable<?>) require(place, theirs, listClass)) {
        ours.add(element.read(each));
      }
      return List.copyOf(ours);
    };
  }

  private static Reader value(String place, RecordField field) throws NoSuchMethodException {
    return switch (field.kind()) {
      case LONG -> theirs -> require(place, theirs, Number.class).longValue();
      case INT -> theirs -> require(place, theirs, Integer.class);
      case DOUBLE -> theirs -> require(place, theirs, Double.class);
      case BOOLEAN -> theirs -> require(place, theirs, Boolean.class);
      case TEXT -> theirs -> require(place, theirs, String.class);
      case DATE -> theirs -> Instant.ofEpochMilli(require(place, theirs, Long.class));
      case RECORD -> row(place, LdbcQuery1Result.Organization.class, field.schema());
    };
  }

  private static <T> T require(String place, @Nullable Object theirs, Class<T> wanted)
      throws Malformed {
    if (!wanted.isInstance(theirs)) {
      throw malformed(place, theirs, wanted);
    }
    return wanted.cast(theirs);
  }

  private static Malformed malformed(String place, @Nullable Object theirs, Class<?> wanted) {
    String found = theirs == null ? "null" : theirs.getClass().getName();
    return new Malformed(
        "%s as %s, and the driver expects %s".formatted(found, place, wanted.getSimpleName()));
  }
}
