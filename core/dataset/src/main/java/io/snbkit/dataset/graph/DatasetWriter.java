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
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a data set in any of Datagen's layouts. */
public final class DatasetWriter implements AutoCloseable {

  /** An update comes at least this long after anything that it depends on. */
  public static final Duration SAFETY_GAP = Duration.ofSeconds(10);

  private final OutputFiles files;
  private final Layout layout;
  private final DateStyle dates;
  private final Map<EntityTable, List<Relation>> foreignKeys = new EnumMap<>(EntityTable.class);

  /** Refuses a folder that already holds a data set. */
  public DatasetWriter(Path folder, Layout layout, DateStyle dates) {
    for (String name : List.of(DatasetFolder.NETWORK, DatasetFolder.PARAMETERS)) {
      TextFiles.requireAbsent(folder.resolve(name));
    }
    this.files = new OutputFiles(folder);
    this.layout = layout;
    this.dates = dates;
    writeHeaders();
  }

  private void writeHeaders() {
    for (EntityTable entity : EntityTable.values()) {
      List<Relation> keys =
          layout.hasForeignKeys() ? RelationTable.foreignKeysOf(entity) : List.of();
      foreignKeys.put(entity, keys);
      List<String> header = new ArrayList<>(entity.columns());
      keys.forEach(key -> header.add(RelationTable.of(key).foreignKey()));
      if (entity == EntityTable.PERSON) {
        for (ListTable list : ListTable.values()) {
          if (layout.hasListColumns()) {
            header.add(list.column);
          } else {
            row(entity, list.fileName, list.columns());
          }
        }
      }
      row(entity, entity.fileName(), header);
    }
    for (Relation relation : Relation.values()) {
      RelationTable format = RelationTable.of(relation);
      if (!(format.isToOne() && layout.hasForeignKeys())) {
        row(format.source(), format.fileName(), format.columns());
      }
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
    if (dates == DateStyle.TEXT && vertex instanceof Vertex.Person person) {
      row.set(entity.columns().indexOf("birthday"), TextValues.formatDay(person.birthday()));
    }
    for (Relation key : requireNonNull(foreignKeys.get(entity))) {
      row.add(Objects.toString(toOne.get(key), ""));
    }
    row.addAll(listColumns);
    row(entity, entity.fileName(), row);
    if (!layout.hasForeignKeys()) {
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
      RelationTable format = RelationTable.of(edge.relation());
      if (format.isToOne()) {
        toOne.put(edge.relation(), format.keyIsInTarget() ? edge.source() : edge.target());
      } else if (format.valueColumn().isEmpty()) {
        edge(edge.relation(), edge.source(), edge.target());
      } else {
        Object value = format.valueIsDate() ? Instant.ofEpochMilli(edge.value()) : edge.value();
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
    if (layout.hasListColumns()) {
      vertex(Vertex.of(person), toOne, List.of(person.languages(), person.emails()));
      return;
    }
    vertex(Vertex.of(person), toOne);
    for (ListTable list : ListTable.values()) {
      for (String value : list == ListTable.EMAIL ? person.emails() : person.languages()) {
        row(EntityTable.PERSON, list.fileName, List.of(person.personId(), value));
      }
    }
  }

  private void edge(Relation relation, Object... values) {
    RelationTable format = RelationTable.of(relation);
    row(format.source(), format.fileName(), List.of(values));
  }

  private void row(EntityTable owner, String table, List<?> values) {
    List<Object> row = new ArrayList<>(values);
    if (dates == DateStyle.TEXT) {
      row.replaceAll(value -> value instanceof Instant date ? TextValues.formatDate(date) : value);
    }
    files.row(DatasetFolder.NETWORK + "/" + owner.folder() + "/" + table + "_0_0.csv", row);
  }

  /** Writes the two update streams and their properties. {@code updates} are in time order. */
  public void updates(List<ScheduledUpdate> updates) {
    files.create(stream(StreamNames.PERSON_ENDING));
    files.create(stream(StreamNames.FORUM_ENDING));
    for (ScheduledUpdate update : updates) {
      files.row(
          stream(StreamNames.endingFor(update.update().type())), UpdateStreamFile.row(update));
    }
    if (!updates.isEmpty()) {
      long first = updates.get(0).dueTime().toEpochMilli();
      long last = updates.get(updates.size() - 1).dueTime().toEpochMilli();
      for (String line : StreamProperties.lines(first, last, updates.size())) {
        files.row(DatasetFolder.NETWORK + "/" + StreamNames.PROPERTIES, List.of(line));
      }
    }
  }

  private static String stream(String ending) {
    return DatasetFolder.NETWORK + "/" + StreamNames.fileName(ending);
  }

  /** Writes the parameter file of the one type that {@code reads} all have. */
  public void parameters(List<? extends Operation<?>> reads) {
    OperationType type = reads.get(0).type();
    String file = DatasetFolder.PARAMETERS + "/" + ParameterFiles.fileName(type);
    files.row(file, ParameterFiles.columns(type));
    for (Operation<?> read : reads) {
      files.row(file, ParameterFiles.fields(type).stream().map(field -> field.get(read)).toList());
    }
  }

  @Override
  public void close() {
    files.close();
  }
}
