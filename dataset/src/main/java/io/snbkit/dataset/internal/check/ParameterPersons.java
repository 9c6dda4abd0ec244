package io.snbkit.dataset.internal.check;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.GraphSampler;
import io.snbkit.dataset.internal.ParameterFiles;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The persons from whom the complex reads start. A read about an unknown person finds nothing. */
final class ParameterPersons {
  private static final int SAMPLE = 32;
  private static final int MOST_NEW_PERSONS = 20_000;

  private ParameterPersons() {}

  /**
   * A sample from all the parameter files that can be read. It leaves out the persons whom an
   * update adds, since a backend need not have them yet.
   */
  static List<Long> sample(Path folder, List<Path> streams) {
    Set<Long> persons = new LinkedHashSet<>();
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      try {
        RecordField first = Signature.of(type).parameters().fields().get(0);
        GraphSampler.spread(ParameterFiles.read(folder, type), SAMPLE)
            .forEach(read -> persons.add((Long) first.get(read)));
      } catch (InvalidArgumentException e) {
        // A run that needs this file refuses it.
      }
    }
    try (Stream<ScheduledUpdate> rows =
        UpdateStreams.merged(streams.stream().filter(UpdateStreams::holdsPersons).toList())) {
      rows.limit(MOST_NEW_PERSONS)
          .map(ScheduledUpdate::update)
          .filter(AddPerson.class::isInstance)
          .forEach(person -> persons.remove(((AddPerson) person).personId()));
    } catch (InvalidArgumentException e) {
      // A run refuses a malformed row if it gets that far.
    }
    return GraphSampler.spread(List.copyOf(persons), SAMPLE);
  }
}
