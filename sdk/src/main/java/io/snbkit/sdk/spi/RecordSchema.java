package io.snbkit.sdk.spi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields of an operation or a row, for code that treats all of them alike. */
public final class RecordSchema {
  private static final ClassValue<RecordSchema> SHAPES =
      new ClassValue<>() {
        @Override
        protected RecordSchema computeValue(Class<?> type) {
          try {
            return new RecordSchema(type);
          } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type + " is not a public record", e);
          }
        }
      };

  private final List<RecordField> fields;
  private final MethodHandle constructor;

  private RecordSchema(Class<?> type) throws ReflectiveOperationException {
    RecordComponent[] components = type.getRecordComponents();
    List<RecordField> found = new ArrayList<>();
    for (RecordComponent component : components) {
      found.add(new RecordField(component));
    }
    fields = List.copyOf(found);
    List<Class<?>> types =
        Arrays.stream(components).<Class<?>>map(RecordComponent::getType).toList();
    constructor =
        MethodHandles.publicLookup()
            .findConstructor(type, MethodType.methodType(void.class, types))
            .asSpreader(Object[].class, components.length)
            .asType(MethodType.methodType(Object.class, Object[].class));
  }

  public static RecordSchema of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** Returns the fields in the order of the constructor, which is also the LDBC driver's. */
  public List<RecordField> fields() {
    return fields;
  }

  public List<String> names() {
    return fields.stream().map(RecordField::name).toList();
  }

  /** Calls the constructor with one value for each field. */
  public Object create(Object[] values) {
    try {
      return (Object) constructor.invokeExact(values);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("a record's constructor has no checked exceptions", e);
    }
  }
}
