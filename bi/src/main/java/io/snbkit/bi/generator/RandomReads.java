package io.snbkit.bi.generator;

import static io.snbkit.bi.generator.Timeline.BOUNDS;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import io.snbkit.dataset.random.SeededRandom;
import java.util.List;

/**
 * Fills the parameter files with reads of the random network. It avoids the parameters on which
 * LDBC's references disagree: a message at the end date of BI13, one city twice in BI19, and an
 * employee as the start of BI20.
 */
final class RandomReads {
  /**
   * The rows of a file start on these bounds in turn. The early ones have too little before them.
   */
  private static final List<Integer> FIRST_BOUNDS = List.of(2, 6, 4, 7, 5);

  private final RandomNetwork network;
  private final SeededRandom random;
  private final List<Person> lasting;

  RandomReads(RandomNetwork network, SeededRandom random) {
    this.network = network;
    this.random = random;
    lasting = network.lastingPersons();
  }

  void fill(ChosenReads reads) {
    for (Variant variant : Variant.values()) {
      for (int row = 0; reads.of(variant).size() < BiGenerator.PARAMETER_ROWS; row++) {
        reads.add(variant, draw(variant, row).toArray());
      }
    }
  }

  private List<?> draw(Variant variant, int row) {
    int first = FIRST_BOUNDS.get(row % FIRST_BOUNDS.size());
    long start = BOUNDS.get(first);
    long end = row == 0 ? Timeline.END : BOUNDS.get(random.between(first + 1, BOUNDS.size() - 1));
    Named tag = network.tags.get(row == 0 ? 0 : random.between(0, 7));
    Named tagClass = network.tagClasses.get(row % network.tagClasses.size());
    List<Named> countries = random.shuffled(network.countries);
    Named country = network.countries.get(row % network.countries.size());
    List<Person> persons = random.shuffled(lasting);
    return switch (variant.query()) {
      case BI1 -> List.of(row == 0 ? end : start + row % 2);
      case BI2 -> List.of(variant == Variant.BI2A ? BOUNDS.get(first - 2) : start, tagClass);
      case BI3 -> List.of(tagClass, countries.get(0));
      case BI4 -> List.of(row == 0 ? Timeline.START : start);
      case BI5, BI6, BI7, BI18 -> List.of(tag);
      case BI8 -> List.of(tag, start, end);
      case BI9 -> List.of(start, end);
      case BI10 -> List.of(persons.get(0), persons.get(0).city().country(), tagClass, 3, 4);
      case BI11 -> List.of(country, row == 0 ? Timeline.START : BOUNDS.get(first - 2), end);
      case BI12 -> List.of(start, 40 << (row % 3), languages());
      case BI13 -> List.of(country, start + 10 * Timeline.DAY);
      case BI14 -> List.of(country, other(countries, country));
      case BI15 -> List.of(persons.get(0), persons.get(1), BOUNDS.get(first - 2), end);
      case BI16 -> List.of(tag, start, network.tags.get(0), start, random.between(0, 3));
      case BI17 -> List.of(tag, random.between(8, 16));
      case BI19 -> twoCities();
      case BI20 -> recruitment(persons.get(0));
    };
  }

  private List<String> languages() {
    return random.shuffled(Graph.LANGUAGES).subList(0, random.between(1, 3));
  }

  private List<City> twoCities() {
    return random.shuffled(network.cities).subList(0, 2);
  }

  private List<Object> recruitment(Person person) {
    Named company =
        random.shuffled(network.companies).stream()
            .filter(one -> !one.equals(network.employers.get(person)))
            .findFirst()
            .orElseThrow();
    return List.of(company, person);
  }

  private static Named other(List<Named> countries, Named country) {
    return countries.get(countries.get(0).equals(country) ? 1 : 0);
  }
}
