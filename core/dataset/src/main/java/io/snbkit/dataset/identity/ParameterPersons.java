package io.snbkit.dataset.identity;

import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Samples the persons from whom complex reads start. For an unknown one, a read finds nothing. */
final class ParameterPersons {
  private static final int SAMPLE = 32;
  private static final int MOST_NEW_PERSONS = 20_000;

  private ParameterPersons() {}

  /**
   * Samples all the parameter files that can be read. It leaves out the persons whom an update
   * adds, since a backend need not have them yet.
   */
  static List<Long> sample(Path folder, List<Path> streams) {
    Set<Long> persons = new LinkedHashSet<>();
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      try {
        RecordField first = OperationSchema.of(type).parameters().fields().get(0);
        RowSampler.spread(ParameterFiles.read(folder, type), SAMPLE)
            .forEach(read -> persons.add((Long) first.get(read)));
      } catch (InvalidArgumentException e) {
        // A run that needs this file refuses it.
      }
    }
    List<Path> personStreams = streams.stream().filter(UpdateStreams::holdsPersons).toList();
    for (Update update : StreamExpectations.firstUpdates(personStreams, MOST_NEW_PERSONS)) {
      if (update instanceof AddPerson person) {
        persons.remove(person.personId());
      }
    }
    return RowSampler.spread(List.copyOf(persons), SAMPLE);
  }
}
