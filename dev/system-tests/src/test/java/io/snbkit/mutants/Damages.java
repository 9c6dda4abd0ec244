package io.snbkit.mutants;

import static java.time.ZoneOffset.UTC;

import io.snbkit.sdk.spi.RecordField;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The kinds of damage for each kind of value. None of them knows a field or a data set. */
final class Damages {
  private static final ZoneId LONDON = ZoneId.of("Europe/London");

  private static final List<Damage> LONGS =
      List.of(
          Damage.of(Long.class, "through double", n -> (long) n.doubleValue()),
          Damage.of(Long.class, "through float", n -> (long) n.floatValue()),
          Damage.of(Long.class, "through int", n -> (long) n.intValue()),
          Damage.of(Long.class, "through short", n -> (long) n.shortValue()),
          Damage.of(Long.class, "through byte", n -> (long) n.byteValue()),
          Damage.of(Long.class, "plus one", n -> n + 1),
          Damage.of(Long.class, "minus one", n -> n - 1));

  private static final List<Damage> INTS =
      List.of(
          Damage.of(Integer.class, "through float", n -> (int) n.floatValue()),
          Damage.of(Integer.class, "through short", n -> (int) n.shortValue()),
          Damage.of(Integer.class, "through byte", n -> (int) n.byteValue()),
          Damage.of(Integer.class, "without its sign", Math::abs),
          Damage.of(Integer.class, "plus one", n -> n + 1),
          Damage.of(Integer.class, "minus one", n -> n - 1));

  private static final List<Damage> DOUBLES =
      List.of(
          Damage.of(Double.class, "through float", n -> (double) n.floatValue()),
          Damage.of(Double.class, "through int", n -> (double) n.intValue()),
          Damage.of(Double.class, "halves through short", n -> (short) (2 * n) / 2.0),
          Damage.of(Double.class, "halves through byte", n -> (byte) (2 * n) / 2.0),
          Damage.of(Double.class, "plus one", n -> n + 1),
          Damage.of(Double.class, "minus one", n -> n - 1));

  private static final List<Damage> BOOLEANS =
      List.of(
          Damage.of(Boolean.class, "negated", flag -> !flag),
          Damage.of(Boolean.class, "always true", flag -> true),
          Damage.of(Boolean.class, "always false", flag -> false));

  private static final List<Damage> DATES =
      List.of(
          date("cut to the second", date -> date.truncatedTo(ChronoUnit.SECONDS)),
          date("cut to the day", date -> date.truncatedTo(ChronoUnit.DAYS)),
          date("a millisecond later", date -> date.plus(1, ChronoUnit.MILLIS)),
          date("a millisecond earlier", date -> date.minus(1, ChronoUnit.MILLIS)),
          date("a zone to the east", date -> date.plusHours(1)),
          date("a zone to the west", date -> date.minusHours(1)),
          date("in summer time", Damages::inLondon),
          date("on a 12-hour clock", date -> date.withHour(date.getHour() % 12)),
          date("without 29 February", date -> date.withYear(2001).withYear(date.getYear())),
          date("in its week's year", date -> date.withYear(date.get(IsoFields.WEEK_BASED_YEAR))));

  /** These change a list as a whole. Datagen's longest lists have fewer than 100 elements. */
  static final List<Damage> LISTS =
      Stream.concat(
              Stream.of(
                  list("emptied", list -> List.of()),
                  list("reversed", Damages::reversed),
                  list("without its first", list -> list.stream().skip(1).toList()),
                  list("without its last", list -> first(list, Math.max(0, list.size() - 1))),
                  list("lost if it has one element", list -> list.size() == 1 ? List.of() : list)),
              Stream.of(1, 3, 10, 32, 64).map(n -> list("cut at " + n, list -> first(list, n))))
          .toList();

  private Damages() {}

  /** Returns the damages of a field's value or, for a list, of each element. */
  static List<Damage> of(RecordField field) {
    return switch (field.kind()) {
      case LONG -> LONGS;
      case INT -> INTS;
      case DOUBLE -> DOUBLES;
      case BOOLEAN -> BOOLEANS;
      case TEXT -> TextDamages.ALL;
      case DATE -> DATES;
      case RECORD ->
          field.valueClass().isEnum()
              ? Arrays.stream(field.valueClass().getEnumConstants())
                  .map(constant -> new Damage("always " + constant, value -> constant))
                  .toList()
              : List.of();
    };
  }

  static List<?> first(List<?> list, int size) {
    return list.size() <= size ? list : list.subList(0, size);
  }

  static List<?> reversed(List<?> list) {
    return Stream.iterate(list.size() - 1, at -> at >= 0, at -> at - 1).map(list::get).toList();
  }

  /** This zone is UTC in winter, so only a date in summer shows the mistake. */
  private static OffsetDateTime inLondon(OffsetDateTime date) {
    return date.atZoneSameInstant(LONDON).toLocalDateTime().atOffset(UTC);
  }

  private static Damage date(String name, UnaryOperator<OffsetDateTime> change) {
    return Damage.of(Instant.class, name, date -> change.apply(date.atOffset(UTC)).toInstant());
  }

  static Damage list(String name, UnaryOperator<List<?>> change) {
    return new Damage(name, value -> change.apply((List<?>) value));
  }
}
