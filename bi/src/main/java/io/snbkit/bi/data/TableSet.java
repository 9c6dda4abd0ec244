package io.snbkit.bi.data;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.dataset.Progress;
import io.snbkit.files.CompressedFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tables of one step, which is the snapshot, a day's inserts or a day's deletes. */
public final class TableSet {
  /** A step up to this size is scanned whole. A larger one must not pass through snbkit. */
  static final long SCANNED_WHOLE_BYTES = 1L << 30;

  private static final long START_BYTES = 64 << 10;
  private static final int USUAL_COMPRESSION = 4;

  private final BiLayout layout;
  private final boolean deletes;
  private final Map<BiTable, Path> folders;
  private final PartStaging staging;
  private final Map<BiTable, List<Path>> parts = new EnumMap<>(BiTable.class);
  private final Map<BiTable, Optional<PartFiles>> files = new EnumMap<>(BiTable.class);
  private final long scannedBytes;

  TableSet(BiLayout layout, boolean deletes, Map<BiTable, Path> folders, PartStaging staging) {
    this.layout = layout;
    this.deletes = deletes;
    this.folders = folders;
    this.staging = staging;
    folders.forEach((table, folder) -> parts.put(table, BiFolders.parts(folder)));
    long bytes = folders.keySet().stream().mapToLong(this::bytes).sum();
    scannedBytes = bytes <= SCANNED_WHOLE_BYTES ? Part.WHOLE : START_BYTES;
    folders.forEach(this::requireEdges);
  }

  /** A load would drop the vertices that lack an edge, or keep them with null for it. */
  private void requireEdges(BiTable vertex, Path folder) {
    List<ForeignKey> keys = joinedKeys(vertex);
    List<ForeignKey> absent = keys.stream().filter(key -> parts(key.edge()).isEmpty()).toList();
    // Either of a comment's two keys to its parent is optional, but not both.
    boolean orphans = absent.stream().filter(key -> !key.isRequired()).count() > 1;
    for (ForeignKey key : absent) {
      if ((key.isRequired() || orphans) && hasRows(vertex)) {
        throw new InvalidArgumentException(
            "%s has rows, but %s has no part for them; unpack or copy the data set again, and use files of one layout"
                .formatted(folder, key.edge().folder()));
      }
    }
  }

  private boolean hasRows(BiTable table) {
    return parts(table).stream()
        .anyMatch(file -> Part.scan(file, fileColumns(table), START_BYTES).hasRows());
  }

  /** Tells whether {@link #readRows} can give rows, in either layout. */
  public boolean has(BiTable table) {
    return !parts(cutKey(table).map(ForeignKey::vertex).orElse(table)).isEmpty();
  }

  /** Returns the columns of {@link #readRows}, which are the same in either layout. */
  public List<Field> columns(BiTable table) {
    return deletes ? table.deleteColumns() : table.columns();
  }

  /**
   * Passes on the rows of any table, from either layout. Each value has the class that its column's
   * type names, and an empty one is null. The edges of a projected vertex are held in memory while
   * it is read.
   */
  public void readRows(BiTable table, Consumer<List<@Nullable Object>> rows) {
    Optional<ForeignKey> cut = cutKey(table);
    if (cut.isPresent()) {
      cutEdges(cut.get(), rows);
    } else {
      joinKeys(table, rows);
    }
  }

  /**
   * Returns the parts of a folder that this layout has, unless they have no rows. They are given
   * where they lie if they can be, and otherwise last until the data set is closed.
   */
  public synchronized Optional<PartFiles> files(BiTable table, Progress progress) {
    Path folder = folders.get(table);
    if (folder != null && files.isEmpty() && scannedBytes == Part.WHOLE) {
      Map<Path, List<Field>> all = new HashMap<>();
      parts.forEach((one, paths) -> paths.forEach(path -> all.put(path, fileColumns(one))));
      staging.scanAhead(all);
    }
    return folder == null
        ? Optional.empty()
        : files.computeIfAbsent(
            table,
            same ->
                staging.files(folder, fileColumns(table), scannedBytes, table.folder(), progress));
  }

  private Optional<ForeignKey> cutKey(BiTable table) {
    return layout == BiLayout.MERGED && !deletes ? ForeignKey.ofEdge(table) : Optional.empty();
  }

  private List<ForeignKey> joinedKeys(BiTable table) {
    return layout == BiLayout.PROJECTED && !deletes ? ForeignKey.of(table) : List.of();
  }

  private void cutEdges(ForeignKey key, Consumer<List<@Nullable Object>> edges) {
    int position = key.position();
    readParts(
        key.vertex(),
        vertex -> {
          if (vertex.get(position) != null) {
            // An edge has its vertex's creation date, if there is one, and then two ids.
            List<@Nullable Object> edge = new ArrayList<>(vertex.subList(0, key.idPosition() + 2));
            edge.set(key.vertexEnd(), vertex.get(key.idPosition()));
            edge.set(key.otherEnd(), vertex.get(position));
            edges.accept(edge);
          }
        });
  }

  private void joinKeys(BiTable table, Consumer<List<@Nullable Object>> rows) {
    Consumer<List<@Nullable Object>> next = rows;
    List<ForeignKey> keys = joinedKeys(table);
    // The last key is wrapped first, so that a row gains its keys from left to right.
    for (int i = keys.size() - 1; i >= 0; i--) {
      next = addingKey(keys.get(i), next);
    }
    readParts(table, next);
  }

  private Consumer<List<@Nullable Object>> addingKey(
      ForeignKey key, Consumer<List<@Nullable Object>> next) {
    Map<@Nullable Object, @Nullable Object> values = new HashMap<>();
    readParts(
        key.edge(),
        edge -> {
          Object id = edge.get(key.vertexEnd());
          if (values.put(id, edge.get(key.otherEnd())) != null) {
            throw notOneEdge(key, id, "several rows");
          }
        });
    int position = key.position();
    return vertex -> {
      Object id = vertex.get(key.idPosition());
      Object value = values.get(id);
      if (value == null && key.isRequired()) {
        throw notOneEdge(key, id, "no row");
      }
      List<@Nullable Object> wider = new ArrayList<>(vertex);
      wider.add(position, value);
      next.accept(wider);
    };
  }

  private InvalidArgumentException notOneEdge(ForeignKey key, @Nullable Object id, String found) {
    return new InvalidArgumentException(
        "%s has %s for the %s %s, where one belongs; unpack or copy the data set again"
            .formatted(folders.get(key.edge()), found, key.vertex().folder(), id));
  }

  /** Passes on the rows of the table's own folder, with the columns of the layout. */
  void readParts(BiTable table, Consumer<List<@Nullable Object>> rows) {
    parts(table).forEach(file -> Part.scan(file, fileColumns(table), Part.WHOLE).read(rows));
  }

  long count(BiTable table) {
    return parts(table).stream()
        .mapToLong(file -> Part.scan(file, fileColumns(table), Part.WHOLE).count())
        .sum();
  }

  /** Estimates the size of the table's text. */
  long bytes(BiTable table) {
    return parts(table).stream()
        .mapToLong(
            file ->
                file.toFile().length()
                    * (CompressedFiles.isCompressed(file) ? USUAL_COMPRESSION : 1))
        .sum();
  }

  private List<Path> parts(BiTable table) {
    return parts.getOrDefault(table, List.of());
  }

  private List<Field> fileColumns(BiTable table) {
    return deletes ? table.deleteColumns() : table.columns(layout);
  }
}
