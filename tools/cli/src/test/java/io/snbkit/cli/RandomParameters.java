package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.spi.OperationSchema;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Draws each parameter on its own from the graph's values: what chosen parameters must beat. */
final class RandomParameters {
  private final Random random = new Random(1);
  private final List<Vertex.Person> persons = new ArrayList<>();
  private final List<Vertex.Place> countries = new ArrayList<>();
  private final List<Vertex.Tag> tags = new ArrayList<>();
  private final List<Vertex.TagClass> classes = new ArrayList<>();
  private final List<Vertex.Forum> forums = new ArrayList<>();

  RandomParameters(Dataset dataset) {
    GraphReader graph = new GraphReader(DatasetFolder.find(dataset.folder()));
    graph.readVertices(Vertex.Person.class, persons::add);
    graph.readVertices(Vertex.Place.class, countries::add);
    countries.removeIf(place -> place.type() != Vertex.PlaceType.COUNTRY);
    graph.readVertices(Vertex.Tag.class, tags::add);
    graph.readVertices(Vertex.TagClass.class, classes::add);
    graph.readVertices(Vertex.Forum.class, forums::add);
  }

  List<Operation<?>> draw(OperationType type, int rows) {
    OperationSchema schema = OperationSchema.of(type);
    return Stream.<Operation<?>>generate(
            () ->
                schema.bind(
                    schema.required().stream()
                        .map(
                            field ->
                                Map.entry(field.name(), TextValues.format(value(field.name()))))
                        .toList(),
                    TextValues::parse))
        .limit(rows)
        .toList();
  }

  private Object value(String name) {
    return switch (name) {
      case "personId", "person1Id", "person2Id" -> any(persons).id();
      case "firstName" -> any(persons).firstName();
      case "countryName", "countryXName", "countryYName" -> any(countries).name();
      case "tagName" -> any(tags).name();
      case "tagClassName" -> any(classes).name();
      case "maxDate", "minDate", "startDate" ->
          any(forums).creationDate().truncatedTo(ChronoUnit.DAYS);
      case "durationDays" -> random.nextInt(28, 43);
      case "month" -> random.nextInt(1, 13);
      case "workFromYear" -> random.nextInt(2000, 2014);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private <T> T any(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  static boolean isEmpty(Object answer) {
    return answer.equals(List.of()) || answer.equals(new ShortestPath.Row(-1));
  }

  /** Returns the standard deviation as a share of the mean. */
  static double spread(double... values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double variance =
        Arrays.stream(values).map(value -> Math.pow(value - mean, 2)).average().orElseThrow();
    return Math.sqrt(variance) / mean;
  }
}
