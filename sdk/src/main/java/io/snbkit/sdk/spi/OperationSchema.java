package io.snbkit.sdk.spi;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** The parameters and the result of an operation type, read from its record. */
public final class OperationSchema {
  /** The name of the only optional parameter. */
  public static final String LIMIT = "limit";

  private static final Map<OperationType, OperationSchema> ALL = new ConcurrentHashMap<>();

  private final OperationType type;
  private final RecordSchema parameters;
  private final Type resultType;
  private final RecordSchema row;
  private final OptionalInt defaultLimit;
  private final Map<String, RecordField> bySpelling = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private OperationSchema(OperationType type) {
    this.type = type;
    parameters = RecordSchema.of(type.operationClass());
    resultType =
        type.operationClass().getGenericInterfaces()[0] instanceof ParameterizedType read
            ? read.getActualTypeArguments()[0]
            : Done.class;
    row = RecordSchema.of(RecordField.elementClass(resultType));
    for (RecordField field : parameters.fields()) {
      bySpelling.put(field.name(), field);
      bySpelling.put(type.driverParameterName(field.name()), field);
    }
    defaultLimit =
        bySpelling.containsKey(LIMIT) ? OptionalInt.of(declaredLimit(type)) : OptionalInt.empty();
  }

  private static int declaredLimit(OperationType type) {
    try {
      return type.operationClass().getField("DEFAULT_LIMIT").getInt(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + " has a limit but no DEFAULT_LIMIT", e);
    }
  }

  public static OperationSchema of(OperationType type) {
    return ALL.computeIfAbsent(type, OperationSchema::new);
  }

  public RecordSchema parameters() {
    return parameters;
  }

  /** Returns the {@code R} of {@code Operation<R>}. */
  public Type resultType() {
    return resultType;
  }

  public RecordSchema row() {
    return row;
  }

  public boolean returnsList() {
    return resultType instanceof ParameterizedType;
  }

  public OptionalInt defaultLimit() {
    return defaultLimit;
  }

  /** Returns the parameters that have no default. */
  public List<RecordField> required() {
    return parameters.fields().stream().filter(field -> !field.name().equals(LIMIT)).toList();
  }

  /** Returns any result as rows: a list as it is, and anything else as the only row. */
  public static List<?> rows(Object result) {
    return result instanceof List<?> list ? list : List.of(result);
  }

  /** Finds a parameter by its own name or the driver's, in any letter case. */
  public Optional<RecordField> parameter(String name) {
    return Optional.ofNullable(bySpelling.get(name));
  }

  /**
   * Makes an operation from named values, each of which {@code convert} turns into its field's
   * type.
   *
   * @throws InvalidArgumentException if a name is unknown, repeated or missing
   */
  public <V> Operation<?> bind(
      Iterable<Map.Entry<String, V>> named, BiFunction<RecordField, V, Object> convert) {
    List<RecordField> fields = parameters.fields();
    Object[] values = new Object[fields.size()];
    for (Map.Entry<String, V> entry : named) {
      RecordField field =
          parameter(entry.getKey())
              .orElseThrow(() -> refusal("has no parameter '" + Display.cut(entry.getKey()) + "'"));
      int index = fields.indexOf(field);
      if (values[index] != null) {
        throw refusal("got " + field.name() + " twice");
      }
      values[index] = convert.apply(field, entry.getValue());
    }
    for (int i = 0; i < values.length; i++) {
      if (values[i] == null) {
        String name = fields.get(i).name();
        if (!name.equals(LIMIT)) {
          throw refusal("needs " + name);
        }
        values[i] = defaultLimit.orElseThrow();
      }
    }
    return (Operation<?>) parameters.create(values);
  }

  private InvalidArgumentException refusal(String problem) {
    return new InvalidArgumentException(
        "%s %s; it takes %s".formatted(type, problem, String.join(", ", parameters.names())));
  }
}
