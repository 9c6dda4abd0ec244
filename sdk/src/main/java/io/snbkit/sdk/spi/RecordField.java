package io.snbkit.sdk.spi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** One component of an operation or a row. */
public final class RecordField {
  /** What a field holds or, for a list, what each element is. */
  public enum ValueKind {
    LONG,
    INT,
    DOUBLE,
    BOOLEAN,
    TEXT,
    DATE,
    RECORD
  }

  private static final Map<Class<?>, ValueKind> KINDS =
      Map.of(
          long.class, ValueKind.LONG,
          Long.class, ValueKind.LONG,
          int.class, ValueKind.INT,
          Integer.class, ValueKind.INT,
          double.class, ValueKind.DOUBLE,
          boolean.class, ValueKind.BOOLEAN,
          String.class, ValueKind.TEXT,
          Instant.class, ValueKind.DATE);

  private final String name;
  private final Type type;
  private final boolean list;
  private final Class<?> valueClass;
  private final ValueKind kind;
  private final MethodHandle getter;

  RecordField(RecordComponent component) throws IllegalAccessException {
    name = component.getName();
    type = component.getGenericType();
    list = component.getType() == List.class;
    valueClass = elementClass(type);
    kind = KINDS.getOrDefault(valueClass, ValueKind.RECORD);
    getter =
        MethodHandles.publicLookup()
            .unreflect(component.getAccessor())
            .asType(MethodType.methodType(Object.class, Object.class));
  }

  /** Returns {@code T} for both {@code T} and {@code List<T>}. */
  static Class<?> elementClass(Type type) {
    return (Class<?>)
        (type instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : type);
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  public boolean isList() {
    return list;
  }

  public ValueKind kind() {
    return kind;
  }

  /** Returns the class of the value or, for a list, of each element. */
  public Class<?> valueClass() {
    return valueClass;
  }

  /** Returns the schema of the elements, if the kind is {@link ValueKind#RECORD}. */
  public RecordSchema schema() {
    return RecordSchema.of(valueClass);
  }

  public Object get(Object owner) {
    try {
      return (Object) getter.invokeExact(owner);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("a record's accessor has no checked exceptions", e);
    }
  }
}
