package io.snbkit.dataset.graph;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.StreamProperties;
import io.snbkit.dataset.streams.UpdateStreamFile;
import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.PipeFile;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a data set in any of Datagen's layouts. */
public final class DatasetWriter implements AutoCloseable {

  /** An update comes at least this long after anything that it depends on. */
  public static final Duration SAFETY_GAP = Duration.ofSeconds(10);

  private final Path folder;
  private final OutputFiles network;
  private final GraphFormat format;
  private final Map<String, PipeFile> tables = new HashMap<>();
  private final Map<EntityTable, List<Relation>> foreignKeys = new EnumMap<>(EntityTable.class);

  /** Refuses a folder that already holds a data set. */
  public DatasetWriter(Path folder, Layout layout, DateStyle dates) {
    for (String name : List.of(DatasetFolder.NETWORK, DatasetFolder.PARAMETERS)) {
      TextFiles.requireAbsent(folder.resolve(name));
    }
    this.folder = folder;
    network = new OutputFiles(folder.resolve(DatasetFolder.NETWORK));
    format = new GraphFormat(layout, dates, HeaderStyle.DATAGEN);
    for (GraphTable table : format.tables()) {
      tables.put(table.name(), format.create(table, network));
    }
    for (EntityTable entity : EntityTable.values()) {
      foreignKeys.put(
          entity, layout.hasForeignKeys() ? RelationTable.foreignKeysOf(entity) : List.of());
    }
  }

  /** Writes a vertex other than a person, with the other end of each of its to-one relations. */
  public void vertex(Vertex vertex, Map<Relation, Long> toOne) {
    vertex(vertex, toOne, List.of());
  }

  /**
   * Writes a place, organisation, tag class or tag, with the id of its one parent if it has any.
   */
  public void staticVertex(Vertex vertex, @Nullable Long parent) {
    Relation toParent = RelationTable.foreignKeysOf(EntityTable.of(vertex.getClass())).get(0);
    vertex(vertex, parent == null ? Map.of() : Map.of(toParent, parent));
  }

  private void vertex(Vertex vertex, Map<Relation, Long> toOne, List<Object> listColumns) {
    EntityTable entity = EntityTable.of(vertex.getClass());
    List<Object> row = new ArrayList<>(TextValues.values(vertex));
    for (Relation key : requireNonNull(foreignKeys.get(entity))) {
      row.add(Objects.toString(toOne.get(key), ""));
    }
    row.addAll(listColumns);
    row(GraphTable.of(entity.vertexClass()), row);
    if (!format.layout().hasForeignKeys()) {
      toOne.forEach(
          (relation, other) -> {
            boolean reversed = RelationTable.of(relation).keyIsInTarget();
            edge(relation, reversed ? other : vertex.id(), reversed ? vertex.id() : other);
          });
    }
  }

  /** Writes the effect of an update into the graph's files. */
  public void bulk(Update update) {
    UpdateElements elements = UpdateElements.of(update);
    Map<Relation, Long> toOne = new EnumMap<>(Relation.class);
    for (UpdateElements.Edge edge : elements.edges()) {
      RelationTable table = RelationTable.of(edge.relation());
      if (table.isToOne()) {
        toOne.put(edge.relation(), table.keyIsInTarget() ? edge.source() : edge.target());
      } else if (table.valueColumn().isEmpty()) {
        edge(edge.relation(), edge.source(), edge.target());
      } else {
        Object value = table.valueIsDate() ? Instant.ofEpochMilli(edge.value()) : edge.value();
        edge(edge.relation(), edge.source(), edge.target(), value);
      }
    }
    if (update instanceof AddPerson person) {
      person(person, toOne);
    } else if (elements.vertex() != null) {
      vertex(elements.vertex(), toOne);
    }
  }

  private void person(AddPerson person, Map<Relation, Long> toOne) {
    if (format.layout().hasListColumns()) {
      vertex(Vertex.of(person), toOne, List.of(person.languages(), person.emails()));
      return;
    }
    vertex(Vertex.of(person), toOne);
    for (String language : person.languages()) {
      row(GraphTable.LANGUAGES, List.of(person.personId(), language));
    }
    for (String address : person.emails()) {
      row(GraphTable.EMAILS, List.of(person.personId(), address));
    }
  }

  private void edge(Relation relation, Object... values) {
    row(GraphTable.of(relation), List.of(values));
  }

  private void row(GraphTable table, List<?> values) {
    PipeFile file = requireNonNull(tables.get(table.name()));
    for (int i = 0; i < values.size(); i++) {
      if (i > 0) {
        file.bytes().add('|');
      }
      if (values.get(i) instanceof Instant date) {
        format.date(table.columns().get(i).name(), date, file.bytes());
      } else {
        file.value(values.get(i));
      }
    }
    file.endRow();
  }

  /** Writes the two update streams and their properties. {@code updates} are in time order. */
  public void updates(List<ScheduledUpdate> updates) {
    network.file(StreamNames.fileName(StreamNames.PERSON_ENDING));
    network.file(StreamNames.fileName(StreamNames.FORUM_ENDING));
    for (ScheduledUpdate update : updates) {
      String stream = StreamNames.fileName(StreamNames.endingFor(update.update().type()));
      network.file(stream).row(UpdateStreamFile.row(update));
    }
    if (!updates.isEmpty()) {
      long first = updates.get(0).dueTime().toEpochMilli();
      long last = updates.get(updates.size() - 1).dueTime().toEpochMilli();
      for (String line : StreamProperties.lines(first, last, updates.size())) {
        network.file(StreamNames.PROPERTIES).row(List.of(line));
      }
    }
  }

  /** Writes the parameter file of the one type that {@code reads} all have. */
  public void parameters(List<? extends Operation<?>> reads) {
    ParameterFiles.write(folder.resolve(DatasetFolder.PARAMETERS), reads);
  }

  @Override
  public void close() {
    network.close();
  }
}
