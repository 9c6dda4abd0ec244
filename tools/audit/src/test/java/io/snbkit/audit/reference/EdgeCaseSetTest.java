package io.snbkit.audit.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Its answers, and what it catches, are tested against PostgreSQL in {@code dev/system-tests}. */
class EdgeCaseSetTest {
  @TempDir Path data;

  private List<Operation<?>> write() {
    return EdgeCaseGraph.operations(EdgeCaseSet.write(data, Layout.COMPOSITE, DateStyle.TEXT));
  }

  @Slow
  @Test
  void theValidationFilesHoldExactlyTheUpdatesOfTheStreams() {
    List<Operation<?>> operations = write();

    assertThat(operations).map(Operation::type).containsOnly(OperationType.values());
    try (Stream<ScheduledUpdate> streams = Dataset.open(data).updates()) {
      assertThat(operations.stream().filter(Update.class::isInstance).toList())
          .isEqualTo(streams.map(ScheduledUpdate::update).toList());
    }
  }

  @Slow
  @ParameterizedTest
  @EnumSource(Layout.class)
  void everyLayoutHasTheSameAnswers(Layout layout) {
    write();
    Path other = data.resolve("other");
    EdgeCaseSet.write(other, layout, DateStyle.MILLIS);

    for (Semantics semantics : Semantics.values()) {
      String file = EdgeCaseSet.validationFile(semantics);
      assertThat(other.resolve(file)).hasSameBinaryContentAs(data.resolve(file));
    }
  }

  /** A loader or a query may rely on it, since Datagen's graphs are so. */
  @Slow
  @Test
  void nothingComesSoonerThanTenSecondsAfterWhatItRefersTo() {
    write();
    Chronology chronology = new Chronology();
    Dataset.open(data).read(chronology, Progress.NONE);
    try (Stream<ScheduledUpdate> streams = Dataset.open(data).updates()) {
      streams.forEach(line -> UpdateElements.of(line.update()).writeTo(chronology));
    }

    assertThat(chronology.gaps).hasSizeGreaterThan(3000).allMatch(gap -> gap >= 10_000);
  }

  @Slow
  @Test
  void noBulkFileHoldsWhatLoadersTakeForAQuoteOrAnEscape() throws IOException {
    write();

    try (Stream<Path> files = Files.walk(data.resolve("social_network"))) {
      assertThat(files.filter(Files::isRegularFile))
          .filteredOn(file -> !file.getFileName().toString().startsWith("updateStream"))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("\"", "\\"));
    }
  }

  @Slow
  @Test
  void theIndexCoversEveryLine() {
    int lines = write().size();

    assertThat(data.resolve(EdgeCaseSet.CASES))
        .content()
        .containsPattern("(?m)^1-\\d+ ")
        .containsPattern("(?m)^\\d+-" + lines + " ");
  }

  @Test
  void aUsersValidationFileIsNotOverwritten() throws IOException {
    Path own = Files.writeString(data.resolve("validation_params.csv"), "mine");

    assertThatThrownBy(this::write)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("validation_params.csv already exists");
    assertThat(own).hasContent("mine");
    assertThat(data.resolve("social_network")).doesNotExist();
  }

  /** The milliseconds from each dated vertex to each thing that refers to it. */
  private static final class Chronology implements GraphSink {
    final List<Long> gaps = new ArrayList<>();
    private final Map<String, Long> created = new HashMap<>();

    @Override
    public void vertex(Vertex vertex) {
      RecordSchema.of(vertex.getClass()).fields().stream()
          .filter(field -> field.name().equals("creationDate"))
          .forEach(
              field ->
                  created.put(
                      EnumNames.id(vertex.getClass().getSimpleName()) + vertex.id(),
                      ((Instant) field.get(vertex)).toEpochMilli()));
    }

    @Override
    public void edge(Relation relation, long sourceId, long targetId, long value) {
      String name = EnumNames.id(relation);
      Long source = created.get(name.substring(0, name.indexOf('-')) + sourceId);
      Long target = created.get(name.substring(name.lastIndexOf('-') + 1) + targetId);
      if (source == null || target == null) {
        return;
      }
      if (value != 0) {
        gaps.add(value - Math.max(source, target));
      } else {
        gaps.add(relation == Relation.FORUM_CONTAINER_OF_POST ? target - source : source - target);
      }
    }

    @Override
    public void email(long personId, String address) {}

    @Override
    public void language(long personId, String language) {}
  }
}
