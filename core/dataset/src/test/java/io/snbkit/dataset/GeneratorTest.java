package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  @TempDir Path data;

  private Path generate(String name, int persons, long seed) {
    new Generator(persons, seed, Layout.COMPOSITE, DateStyle.TEXT)
        .write(data.resolve(name), Progress.NONE);
    return data.resolve(name);
  }

  @Test
  void theSeedDecidesTheNetwork() {
    assertThat(Contents.of(generate("a", 20, 1)))
        .isEqualTo(Contents.of(generate("b", 20, 1)))
        .isNotEqualTo(Contents.of(generate("c", 20, 2)));
  }

  @ParameterizedTest
  @CsvSource({"10,1", "10,2", "11,3", "47,4", "200,5"})
  void updatesAreInOrderAndWaitForTheirPersonsAsTheDriverExpects(int persons, long seed) {
    Map<Long, Instant> newPersons = new HashMap<>();
    try (Stream<ScheduledUpdate> stream = Dataset.open(generate("d", persons, seed)).updates()) {
      List<ScheduledUpdate> updates = stream.toList();
      assertThat(updates).isSortedAccordingTo(Comparator.comparing(ScheduledUpdate::dueTime));
      updates.stream()
          .map(ScheduledUpdate::update)
          .filter(AddPerson.class::isInstance)
          .forEach(
              update -> newPersons.put(((AddPerson) update).personId(), update.creationDate()));
      assertThat(newPersons).hasSize(persons / 10);
      for (ScheduledUpdate scheduled : updates) {
        Update update = scheduled.update();
        assertThat(scheduled.dependencyTime().plusSeconds(10))
            .isBeforeOrEqualTo(scheduled.dueTime());
        for (RecordField field : RecordSchema.of(update.getClass()).fields()) {
          if (!(update instanceof AddPerson)
              && field.name().matches("(person.?|authorPerson|moderator)Id")) {
            assertThat(scheduled.dependencyTime())
                .isAfterOrEqualTo(newPersons.getOrDefault(field.get(update), Instant.EPOCH));
          }
        }
      }
    }
  }

  @Test
  void ic3ParametersAreInTheOrderThatTheDriverReads() {
    assertThat(generate("d", 10, 1).resolve("substitution_parameters/interactive_3_param.txt"))
        .content()
        .matches(
            "(?s)personId\\|startDate\\|durationDays\\|countryXName\\|countryYName\n"
                + "\\d+\\|\\d{13}\\|\\d+\\|[A-Z].*");
  }
}
