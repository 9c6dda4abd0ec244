package io.snbkit.mutants;

import java.util.function.UnaryOperator;

/** One way in which a value goes wrong. It returns an equal value where it has no effect. */
record Damage(String name, UnaryOperator<Object> change) {
  static <T> Damage of(Class<T> type, String name, UnaryOperator<T> change) {
    return new Damage(name, value -> change.apply(type.cast(value)));
  }

  Object apply(Object value) {
    return change.apply(value);
  }
}
