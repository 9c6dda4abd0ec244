package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.transaction.Step;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Any value that a record's constructor takes, derived from its fields. */
final class AnyRecord {
  private static final Arbitrary<Long> LONGS =
      Arbitraries.oneOf(
          Arbitraries.longs(),
          Arbitraries.of(0L, -1L),
          Arbitraries.of(Long.MIN_VALUE, Long.MAX_VALUE, (1L << 53) + 1));
  // The small ones are what a month, a limit or a step's input can be.
  private static final Arbitrary<Integer> INTS =
      Arbitraries.oneOf(Arbitraries.integers(), Arbitraries.integers().between(0, 12));

  private AnyRecord() {}

  static Arbitrary<String> texts() {
    return Arbitraries.oneOf(
            Arbitraries.integers()
                .between(0, Character.MAX_CODE_POINT)
                .filter(point -> Character.getType(point) != Character.SURROGATE),
            Arbitraries.of(0, 0x7f, 0x85, 0x130, 0x301, 0x2028, 0x202e, 0xfeff, 0xffff, 0x20bb7),
            Arbitraries.of("\"\\/%|;\r\n\t ".chars().boxed().toList()))
        .list()
        .ofMaxSize(8)
        .map(points -> new String(points.stream().mapToInt(i -> i).toArray(), 0, points.size()));
  }

  static Arbitrary<Object> of(RecordSchema shape) {
    if (shape.fields().isEmpty()) {
      return Arbitraries.just(shape.create(new Object[0]));
    }
    return Combinators.combine(shape.fields().stream().map(AnyRecord::field).toList())
        .as(values -> shape.create(values.toArray()))
        .ignoreException(InvalidArgumentException.class);
  }

  static Arbitrary<Object> of(Class<?> type) {
    return of(RecordSchema.of(type));
  }

  private static Arbitrary<Object> field(RecordField field) {
    Arbitrary<Object> value = value(field).asGeneric();
    if (!field.isList()) {
      return field.name().equals("item") ? value.injectNull(0.3) : value;
    }
    Arbitrary<List<Object>> list = value.list().ofMaxSize(3);
    // Chance alone would seldom end a program properly.
    return field.valueClass() == Step.class
        ? list.map(steps -> Stream.concat(steps.stream(), Stream.of(Step.COMMIT)).toList())
        : list.asGeneric();
  }

  private static Arbitrary<?> value(RecordField field) {
    return switch (field.kind()) {
      case LONG -> LONGS;
      case INT -> INTS;
      case DOUBLE -> LONGS.map(Double::longBitsToDouble).filter(Double::isFinite);
      case BOOLEAN -> Arbitraries.of(true, false);
      case TEXT -> texts();
      case DATE -> LONGS.map(Instant::ofEpochMilli);
      case RECORD ->
          field.valueClass().isEnum()
              ? Arbitraries.of(List.of(field.valueClass().getEnumConstants()))
              : of(field.schema());
    };
  }
}
