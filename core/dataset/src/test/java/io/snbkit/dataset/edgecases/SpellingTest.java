package io.snbkit.dataset.edgecases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.random.SeededRandom;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpellingTest {
  private static final List<String> NAMES =
      Stream.of(
              BackgroundGraph.AWKWARD_NAMES,
              BackgroundGraph.WIDE_NAMES,
              List.of("Ali", "ali", "ALI", "Ali ", "Alice", "Al", "Alí", "Ali\u0301", "Rene\u0301"))
          .flatMap(List::stream)
          .toList();

  private static final List<Comparator<String>> ORDERS =
      List.of(
          comparing(name -> name.getBytes(UTF_8), Arrays::compareUnsigned),
          Comparator.naturalOrder(),
          String.CASE_INSENSITIVE_ORDER,
          comparing(name -> Normalizer.normalize(name, Normalizer.Form.NFC)),
          comparing(SpellingTest::onlyLettersAndDigits));

  private static String onlyLettersAndDigits(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFD)
        .replaceAll("[^\\p{L}\\d]", "")
        .toLowerCase(Locale.ROOT);
  }

  private static Spelling drawn(long seed) {
    Spelling spelling = new Spelling();
    NAMES.forEach(spelling::add);
    spelling.keep("null");
    spelling.draw(SeededRandom.scrambled(seed));
    return spelling;
  }

  @Test
  void anyTwoNamesCompareAsBeforeInEveryOrder() {
    for (long seed = 0; seed < 50; seed++) {
      List<String> spelled = NAMES.stream().map(drawn(seed)::of).toList();
      for (Comparator<String> order : ORDERS) {
        assertThat(comparisons(spelled, order))
            .as("%s", spelled)
            .isEqualTo(comparisons(NAMES, order));
      }
      assertThat(comparisons(spelled, (one, other) -> one.startsWith(other) ? 1 : 0))
          .isEqualTo(comparisons(NAMES, (one, other) -> one.startsWith(other) ? 1 : 0));
    }
  }

  @Test
  void onlyPlainLettersChange() {
    Set<String> spellings = new HashSet<>();
    for (long seed = 0; seed < 50; seed++) {
      Spelling spelling = drawn(seed);
      assertThat(spelling.of("O'Neil")).matches("[A-Z]'[A-Z][a-z]{3}");
      assertThat(spelling.of("Rene\u0301")).matches("[A-Z][a-z]{2}e\u0301");
      assertThat(spelling.of("Иванов")).matches("[А-Я][а-я]{5}");
      assertThat(spelling.of("null")).isEqualTo("null");
      spellings.add(spelling.of("Álvarez"));
    }
    assertThat(spellings).hasSizeGreaterThan(45).allMatch(name -> name.startsWith("Á"));
  }

  private static List<Integer> comparisons(List<String> names, Comparator<String> order) {
    return names.stream()
        .flatMap(one -> names.stream().map(other -> Integer.signum(order.compare(one, other))))
        .toList();
  }
}
