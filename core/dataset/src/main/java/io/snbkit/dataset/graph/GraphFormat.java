package io.snbkit.dataset.graph;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.PipeFile;
import io.snbkit.files.csv.RowBytes;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.files.csv.TextValues;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Decides which files a graph is written to, their headers, and the spelling of its values. */
public record GraphFormat(Layout layout, DateStyle dates, HeaderStyle headers) {
  /** This is the format that LDBC's Cypher implementation imports. */
  public static final GraphFormat NEO4J =
      new GraphFormat(Layout.COMPOSITE, DateStyle.MILLIS, HeaderStyle.NEO4J);

  private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

  /** Returns the format that a data set's person file shows. */
  public static GraphFormat of(Dataset dataset) {
    GraphReader reader = new GraphReader(DatasetFolder.find(dataset.folder()));
    List<CsvTable> persons = reader.tables(EntityTable.PERSON);
    int created = EntityTable.PERSON.columns().indexOf("creationDate");
    boolean millis =
        RowSampler.first(persons, row -> row.text(created).matches(" *-?[0-9]+(\\.[0-9eE+]+)? *"))
            .orElse(false);
    boolean typed =
        persons.get(0).writtenHeader().stream()
            .anyMatch(name -> Neo4jHeaders.Column.parse(name.strip()).isId());
    return new GraphFormat(
        reader.layout(),
        millis ? DateStyle.MILLIS : DateStyle.TEXT,
        typed ? HeaderStyle.NEO4J : HeaderStyle.DATAGEN);
  }

  /** Lists the tables that have a file of their own. */
  public List<GraphTable> tables() {
    List<GraphTable> tables = new ArrayList<>(GraphTable.ALL);
    for (GraphTable vertices : GraphTable.ALL) {
      columnsIn(vertices).forEach(column -> tables.remove(column.table()));
    }
    return tables;
  }

  /** Lists the relations and lists that follow a table's own columns in its file. */
  public List<VertexColumn> columnsIn(GraphTable table) {
    return VertexColumn.of(table).stream().filter(column -> column.isIn(layout)).toList();
  }

  /** Returns Datagen's header of a table's file. */
  static List<String> header(GraphTable table, Layout layout) {
    List<String> header = new ArrayList<>(TableFile.of(table).columns());
    VertexColumn.of(table).stream()
        .filter(column -> column.isIn(layout))
        .forEach(column -> header.add(column.name()));
    return header;
  }

  /** Creates a table's file with its header. {@code network} writes into the graph's folder. */
  public PipeFile create(GraphTable table, OutputFiles network) {
    List<String> header = header(table, layout);
    PipeFile file =
        network.file(TableFile.of(table).owner().folder() + "/" + table.name() + "_0_0.csv");
    file.row(
        headers == HeaderStyle.NEO4J ? Neo4jHeaders.header(table.name(), header, dates) : header);
    return file;
  }

  /** Spells a date. A birthday as text is only a day, unless that would lose its time. */
  public void date(String column, Instant date, RowBytes out) {
    if (dates == DateStyle.MILLIS) {
      out.number(date.toEpochMilli());
    } else if (column.equals("birthday") && date.toEpochMilli() % DAY_MILLIS == 0) {
      out.day(column, date);
    } else {
      out.date(column, date);
    }
  }

  /** Spells the type of a place or an organisation. */
  public String type(Enum<?> type) {
    return headers == HeaderStyle.NEO4J ? Neo4jHeaders.label(type) : TextValues.format(type);
  }
}
