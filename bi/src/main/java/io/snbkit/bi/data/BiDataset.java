package io.snbkit.bi.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A data set of Spark Datagen in BI mode, with a snapshot and daily batches. */
public final class BiDataset implements AutoCloseable {
  private static final LocalDate FIRST_DAY = LocalDate.of(2012, 11, 29);
  private static final LocalDate LAST_DAY = LocalDate.of(2012, 12, 31);
  // From about SF100 on, the first day has more new forums than this.
  private static final int FORUMS_OF_A_LARGE_DAY = 10_000;

  private final Path root;
  private final BiLayout layout;
  private final PartStaging staging = new PartStaging();
  private final TableSet snapshot;
  private final Map<LocalDate, TableSet> inserts = new HashMap<>();
  private final Map<LocalDate, TableSet> deletes = new HashMap<>();
  private final List<LocalDate> days;
  private @Nullable String fingerprint;

  private BiDataset(Path root) {
    this.root = root;
    Map<BiTable, Path> tables = BiFolders.snapshot(root);
    layout =
        tables.keySet().stream().allMatch(table -> table.isIn(BiLayout.MERGED))
            ? BiLayout.MERGED
            : BiLayout.PROJECTED;
    BiFolders.requireWhole(root, tables, layout);
    snapshot = new TableSet(layout, false, tables, staging);
    BiFolders.batches(root, "inserts")
        .forEach((day, folders) -> inserts.put(day, batch(false, folders)));
    BiFolders.batches(root, "deletes")
        .forEach((day, folders) -> deletes.put(day, batch(true, folders)));
    NavigableSet<LocalDate> found = new TreeSet<>(inserts.keySet());
    found.addAll(deletes.keySet());
    days = withQuietDays(found);
  }

  /**
   * Opens the folder that has {@code initial_snapshot}, or one above it that holds just one such.
   * It lists every folder, so that a missing table is refused before any work starts.
   */
  public static BiDataset open(Path given) {
    return new BiDataset(BiFolders.root(given));
  }

  private TableSet batch(boolean deleting, Map<BiTable, Path> folders) {
    folders.forEach(
        (table, folder) -> {
          if (!table.isIn(layout)) {
            throw new InvalidArgumentException(
                "%s is of the projected layout, but the snapshot is merged; use files of one layout"
                    .formatted(folder));
          }
          if (deleting ? table.deleteColumns().isEmpty() : table.isStatic()) {
            throw new InvalidArgumentException(
                "%s cannot be applied, since BI has no %s of %s; move it away"
                    .formatted(folder, deleting ? "deletes" : "inserts", table.folder()));
          }
        });
    return new TableSet(layout, deleting, folders, staging);
  }

  /** Datagen writes no folder for a day without rows, but that day is a batch all the same. */
  private static List<LocalDate> withQuietDays(NavigableSet<LocalDate> found) {
    if (found.isEmpty()) {
      return List.of();
    }
    LocalDate end = LAST_DAY.plusDays(1);
    boolean usualPeriod = !found.subSet(FIRST_DAY, true, end, true).isEmpty();
    NavigableSet<LocalDate> days = new TreeSet<>(found);
    if (usualPeriod) {
      days.add(FIRST_DAY);
    }
    days.first().datesUntil(usualPeriod ? end : found.last()).forEach(days::add);
    return List.copyOf(days);
  }

  /** Returns the absolute path of the folder that has {@code initial_snapshot}. */
  public Path root() {
    return root;
  }

  public BiLayout layout() {
    return layout;
  }

  /**
   * Lists every batch's day in order, also one that has no folder. These are 2012-11-29 to 12-31
   * for Datagen's defaults, and then any later day with a folder. A bare snapshot has none.
   */
  public List<LocalDate> days() {
    return days;
  }

  public TableSet snapshot() {
    return snapshot;
  }

  public TableSet inserts(LocalDate day) {
    return inserts.getOrDefault(day, batch(false, Map.of()));
  }

  public TableSet deletes(LocalDate day) {
    return deletes.getOrDefault(day, batch(true, Map.of()));
  }

  /**
   * Identifies the data set, whatever its layout, spelling and parts. It is a hash of the first
   * day's new forums, and of the snapshot's persons unless that day shows a large data set.
   */
  public synchronized String fingerprint() {
    if (fingerprint == null) {
      TableSet first = inserts(days.isEmpty() ? FIRST_DAY : days.get(0));
      boolean large = first.count(BiTable.FORUM) > FORUMS_OF_A_LARGE_DAY;
      long hash = hash(first, BiTable.FORUM) + (large ? 0 : hash(snapshot, BiTable.PERSON));
      fingerprint = HexFormat.of().toHexDigits(hash);
    }
    return fingerprint;
  }

  /** Sums a hash of each row's date, id and name, so that the order of the rows does not count. */
  private static long hash(TableSet tables, BiTable table) {
    List<Field> leading = table.columns().subList(0, 3);
    long[] sum = {0};
    tables.readParts(
        table,
        row ->
            sum[0] +=
                UUID.nameUUIDFromBytes(PartValues.line(leading, row).getBytes(UTF_8))
                    .getLeastSignificantBits());
    return sum[0];
  }

  /** Counts the snapshot's persons, unless that would take long and a folder's name tells. */
  public Optional<ScaleFactor> scaleFactor() {
    Optional<ScaleFactor> named = ScaleFactor.named(root);
    return named.isPresent() && snapshot.bytes(BiTable.PERSON) > TableSet.SCANNED_WHOLE_BYTES
        ? named
        : ScaleFactor.of(snapshot.count(BiTable.PERSON), named);
  }

  /** Removes the parts that were rewritten or linked. */
  @Override
  public void close() {
    staging.close();
  }
}
