package io.snbkit.protocol.binary;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;

/**
 * Numbers the constants of an enum field.
 *
 * @param unspecified the name of the number 0, which stands for no constant
 * @param constants the constants with the numbers from 1 on
 */
record EnumCodec<E extends Enum<E>>(
    String field, String type, String unspecified, List<E> constants) {
  int number(E constant) {
    return constants.indexOf(constant) + 1;
  }

  List<Integer> numbers(List<E> values) {
    return values.stream().map(this::number).toList();
  }

  E constant(int number) {
    if (number < 1 || number > constants.size()) {
      String name = number == 0 ? unspecified : "UNKNOWN_ENUM_VALUE_" + type + "_" + number;
      throw new InvalidArgumentException(
          "%s is %s; give one of its named values".formatted(field, name));
    }
    return constants.get(number - 1);
  }

  List<E> constantsOf(List<Integer> numbers) {
    return numbers.stream().map(this::constant).toList();
  }
}
