package io.snbkit.audit.reference;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another seed changes what a backend could be tuned to, and keeps the traps. */
class EdgeCaseSeedsTest {
  /** Contributing tells how to try more. */
  private static final int MORE_SEEDS = Integer.getInteger("snbkit.edgeSeeds", 0);

  @TempDir static Path data;

  private static PlayedSet usual;

  @BeforeAll
  static void play() {
    usual = PlayedSet.of(EdgeCaseGraph.DEFAULT_SEED, data);
  }

  @Slow
  @Test
  void everySeedGivesAsManyRowsWithTheirIdsInTheSameOrder(@TempDir Path folder) {
    List<String> expected = shapes(usual);
    LongStream.concat(
            LongStream.of(0, Long.MIN_VALUE, Long.MAX_VALUE), LongStream.range(2, 2 + MORE_SEEDS))
        .forEach(
            seed -> {
              List<String> actual = shapes(PlayedSet.of(seed, folder));
              assertThat(actual).hasSameSizeAs(expected);
              for (int i = 0; i < actual.size(); i++) {
                assertThat(actual.get(i)).as("seed %s", seed).isEqualTo(expected.get(i));
              }
            });
  }

  /** This seed differs from the default only in a bit that {@link java.util.Random} ignores. */
  @Test
  void anotherSeedAsksWithOtherIdsNamesAndDates() {
    PlayedSet other = PlayedSet.of(EdgeCaseGraph.DEFAULT_SEED + (1L << 60), data);

    for (Class<?> kind : List.of(Long.class, String.class, Instant.class)) {
      Set<Object> values = parameters(usual, kind);
      int all = values.size();
      values.retainAll(parameters(other, kind));
      assertThat(values).as("the same %s", kind).hasSizeLessThan(all / 3);
    }
  }

  @Slow
  @Test
  void theSameSeedGivesTheSameBytes(@TempDir Path one, @TempDir Path other) throws IOException {
    EdgeCaseSet.write(one, Layout.BASIC, DateStyle.TEXT, -5);
    EdgeCaseSet.write(other, Layout.BASIC, DateStyle.TEXT, -5);

    assertThat(one.resolve(EdgeCaseSet.CASES)).content().contains("seed -5");
    try (Stream<Path> files = Files.walk(one)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(other.resolve(one.relativize(file))).hasSameBinaryContentAs(file));
    }
  }

  private static Set<Object> parameters(PlayedSet set, Class<?> kind) {
    Set<Object> values = new HashSet<>();
    for (PlayedSet.Line line : set.lines()) {
      for (RecordField field : RecordSchema.of(line.operation().getClass()).fields()) {
        values.add(field.get(line.operation()));
      }
    }
    values.removeIf(value -> !kind.isInstance(value));
    return values;
  }

  /** The random network differs by design, and so do the two reads that show a bystander. */
  private static List<String> shapes(PlayedSet set) {
    return set.lines().stream()
        .filter(line -> !line.title().contains("random network"))
        .filter(line -> !(line.operation() instanceof PersonFriends))
        .filter(
            line -> !(line.operation() instanceof FriendRecommendation read && read.month() == 8))
        .map(line -> line.title() + ": " + line.operation().type() + " " + shape(line))
        .toList();
  }

  private static String shape(PlayedSet.Line line) {
    if (!(line.answer() instanceof List<?> rows) || rows.isEmpty()) {
      return "";
    }
    if (line.operation() instanceof TrustedPaths) {
      return rows.stream().map(row -> ((TrustedPaths.Row) row).pathWeight()).toList().toString();
    }
    RecordField first = RecordSchema.of(rows.get(0).getClass()).fields().get(0);
    List<Object> keys = rows.stream().map(first::get).toList();
    // SpellingTest covers the order of names. Among a thousand ids, two neighbours may swap.
    if (!(keys.get(0) instanceof Long) || rows.size() > 100) {
      return rows.size() + " rows";
    }
    return order(keys, comparing(key -> (Long) key))
        + " as text "
        + order(keys, comparing(Object::toString));
  }

  private static List<Integer> order(List<Object> keys, Comparator<Object> by) {
    return IntStream.range(0, keys.size()).boxed().sorted(comparing(keys::get, by)).toList();
  }
}
