package io.snbkit.bi.data;

import static java.util.Objects.requireNonNull;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the folders and the parts of a data set, and refuses what only looks like one. */
final class BiFolders {
  private static final String SNAPSHOT = "initial_snapshot";
  private static final String BATCH = "batch_id=";
  // An unpacked archive has its root five levels down, in NAME/graphs/csv/bi/LAYOUT.
  private static final int LEVELS = 5;
  private static final String USE_CSV =
      "use composite-merged-fk or composite-projected-fk, which Datagen writes with"
          + " --mode bi --format csv";

  private BiFolders() {}

  /** Returns the one folder with a snapshot, at or below the given one. Its links stay. */
  static Path root(Path given) {
    CompressedFiles.refuseIfArchive(given);
    if (!Files.exists(given)) {
      throw new InvalidArgumentException(given + " does not exist; check the path");
    }
    Path start = given.toAbsolutePath().normalize();
    // After a link, '..' leads elsewhere than its text says.
    start = Folders.real(start).equals(Folders.real(given)) ? start : Folders.real(given);
    List<Path> roots = Folders.search(start, LEVELS, folder -> child(folder, SNAPSHOT).isPresent());
    if (roots.isEmpty()) {
      throw noRoot(given, start);
    }
    // Datagen may have written the same graph as Parquet too, which is no rival.
    List<Path> csv = roots.stream().filter(root -> !isBelowParquet(root)).toList();
    if (csv.size() > 1) {
      String names = csv.stream().map(Path::toString).collect(Collectors.joining(" or "));
      throw new InvalidArgumentException(
          "%s holds several data sets or layouts; name %s".formatted(given, names));
    }
    return (csv.isEmpty() ? roots : csv).get(0);
  }

  private static boolean isBelowParquet(Path root) {
    return root.getParent() != null && root.getParent().endsWith(Path.of("parquet", "bi"));
  }

  private static InvalidArgumentException noRoot(Path given, Path start) {
    for (Path above = start; above != null; above = above.getParent()) {
      if (Folders.name(above).equals(SNAPSHOT)) {
        return new InvalidArgumentException(
            "%s is only a part of a data set; name %s".formatted(given, above.getParent()));
      }
    }
    OtherWorkloads.refuseIfInteractive(given);
    List<Path> raw = Folders.search(start, LEVELS, BiFolders::isRaw);
    if (!raw.isEmpty()) {
      return raw(raw.get(0));
    }
    if (Files.isDirectory(start)) {
      CompressedFiles.in(start).forEach(CompressedFiles::refuseIfArchive);
    }
    return new InvalidArgumentException(
        "%s has no folder %s; name the folder that holds it, such as graphs/csv/bi/composite-merged-fk, or make a data set with 'snbkit bi generate'"
            .formatted(given, SNAPSHOT));
  }

  private static boolean isRaw(Path folder) {
    return !Folders.name(folder).matches("inserts|deletes")
        && child(folder, "dynamic")
            .filter(Files::isDirectory)
            .flatMap(dynamic -> child(dynamic, "person"))
            .isPresent();
  }

  static InvalidArgumentException raw(Path path) {
    return new InvalidArgumentException(
        "%s is from Datagen's raw or Interactive mode, which has no snapshot with daily batches; %s"
            .formatted(path, USE_CSV));
  }

  /** A link that leads nowhere counts, so that it is refused and not taken for a quiet day. */
  private static Optional<Path> child(Path folder, String name) {
    return Folders.children(folder).stream()
        .filter(child -> Folders.name(child).equals(name))
        .findFirst();
  }

  /** Lists what the folders {@code static} and {@code dynamic} of a step hold. */
  private static Stream<Path> entries(Path root, String step) {
    return child(root, step).stream()
        .flatMap(folder -> Stream.of(child(folder, "static"), child(folder, "dynamic")))
        .flatMap(Optional::stream)
        .flatMap(folder -> Folders.children(folder).stream());
  }

  private static Map<BiTable, Path> tables(Path root, String step) {
    Map<BiTable, Path> tables = new EnumMap<>(BiTable.class);
    for (Path entry : entries(root, step).toList()) {
      if (Folders.name(entry).matches("person_(email|speaks)_.*")) {
        throw new InvalidArgumentException(
            "%s shows a singular layout, which keeps emails and languages apart from the persons; %s and without --explode-attrs"
                .formatted(entry, USE_CSV));
      }
      CompressedFiles.refuseIfArchive(entry);
      BiTable.named(Folders.name(entry)).ifPresent(table -> tables.put(table, entry));
    }
    return tables;
  }

  static Map<BiTable, Path> snapshot(Path root) {
    return tables(root, SNAPSHOT);
  }

  /** Refuses a snapshot that lacks a table, whose queries would be wrong without a sign. */
  static void requireWhole(Path root, Map<BiTable, Path> snapshot, BiLayout layout) {
    Map<BiTable, List<Path>> written = new EnumMap<>(BiTable.class);
    snapshot.forEach((table, folder) -> written.put(table, parts(folder)));
    // Spark gives even an empty table its header, so a part without one is a failed copy.
    if (written.getOrDefault(BiTable.PLACE, List.of()).stream()
        .anyMatch(file -> Part.scan(file, BiTable.PLACE.columns(layout), 0).hasHeader())) {
      written.values().removeIf(files -> files.stream().allMatch(TextFiles::isEmpty));
    }
    List<String> missing =
        Stream.of(BiTable.values())
            .filter(table -> table.isIn(layout) && written.getOrDefault(table, List.of()).isEmpty())
            .map(table -> (table.isStatic() ? "static/" : "dynamic/") + table.folder())
            .toList();
    if (!missing.isEmpty()) {
      throw new InvalidArgumentException(
          "%s lacks the parts of %s, which every data set of the %s layout has; unpack or copy the data set again"
              .formatted(
                  root.resolve(SNAPSHOT),
                  String.join(", ", missing),
                  layout.name().toLowerCase(Locale.ROOT)));
    }
  }

  /** Returns each day's folders in {@code inserts} or {@code deletes}. */
  static SortedMap<LocalDate, Map<BiTable, Path>> batches(Path root, String step) {
    for (Path entry : child(root, step).map(Folders::children).orElse(List.of())) {
      if (isPart(entry) || isParquet(entry) || BiTable.named(Folders.name(entry)).isPresent()) {
        throw notDaily(entry);
      }
    }
    SortedMap<LocalDate, Map<BiTable, Path>> days = new TreeMap<>();
    tables(root, step)
        .forEach(
            (table, folder) -> {
              for (Path entry : visible(folder)) {
                CompressedFiles.refuseIfArchive(entry);
                if (Folders.name(entry).startsWith(BATCH)) {
                  days.computeIfAbsent(day(entry), day -> new EnumMap<>(BiTable.class))
                      .put(table, entry);
                } else if (isPart(entry) || isParquet(entry) || Files.isDirectory(entry)) {
                  throw notDaily(entry);
                }
              }
            });
    return days;
  }

  private static LocalDate day(Path folder) {
    try {
      return LocalDate.parse(Folders.name(folder).substring(BATCH.length()));
    } catch (DateTimeParseException e) {
      throw notDaily(folder);
    }
  }

  private static InvalidArgumentException notDaily(Path entry) {
    return new InvalidArgumentException(
        "%s is no daily batch, whose parts lie in a folder such as dynamic/Post/batch_id=2012-11-29; move it away, or %s"
            .formatted(entry, USE_CSV));
  }

  /** Leaves out Hadoop's marks and checksums, as Spark does. */
  static List<Path> visible(Path folder) {
    return Folders.children(folder).stream()
        .filter(child -> Folders.name(child).matches("(?s)[^._].*"))
        .toList();
  }

  /** Lists a folder's parts. One that lies beside its own compressed form counts once. */
  static List<Path> parts(Path folder) {
    List<Path> visible = visible(folder);
    List<Path> parts =
        CompressedFiles.oneFormOfEach(visible.stream().filter(BiFolders::isPart).toList());
    visible.forEach(entry -> requireHarmless(entry, parts));
    return parts;
  }

  /** Lists the other parts of a part's table and of the tables beside it, on the same day. */
  static Stream<Path> otherParts(Path part) {
    Path folder = requireNonNull(part.getParent());
    boolean daily = Folders.name(folder).startsWith(BATCH);
    return Folders.children(folder.resolve(daily ? "../.." : "..").normalize()).stream()
        .filter(table -> BiTable.named(Folders.name(table)).isPresent())
        .map(table -> daily ? table.resolve(Folders.name(folder)) : table)
        .filter(Files::isDirectory)
        .flatMap(other -> parts(other).stream())
        .filter(other -> !other.equals(part));
  }

  /** Refuses an entry whose rows would be lost or counted twice. A note or a backup may stay. */
  private static void requireHarmless(Path entry, List<Path> parts) {
    if (isParquet(entry)) {
      throw new InvalidArgumentException(
          "%s is Parquet, which snbkit does not read; %s".formatted(entry, USE_CSV));
    }
    String name = Folders.plainName(entry);
    if (isPart(entry)) {
      CompressedFiles.refuseIfArchive(entry);
      if (!isNamedBySpark(entry) && parts.stream().anyMatch(BiFolders::isNamedBySpark)) {
        throw new InvalidArgumentException(
            "%s lies beside Datagen's parts, and may repeat their rows; move it away, or call it part-N.csv if its rows are new"
                .formatted(entry));
      }
    } else if (parts.isEmpty()
        || (name.startsWith("part-")
            && parts.stream().noneMatch(part -> name.startsWith(Folders.plainName(part))))) {
      CompressedFiles.refuseIfArchive(entry);
      throw new InvalidArgumentException(
          "%s is no CSV part; move it away, or call it part-N.csv if it is one and is whole"
              .formatted(entry));
    }
  }

  private static boolean isNamedBySpark(Path file) {
    return Folders.plainName(file).matches("part[-_][\\w-]*(\\.c[0-9]+)?(\\.csv)?");
  }

  static boolean isPart(Path file) {
    return Folders.plainName(file).matches("[^._].*\\.csv|part[-_][^.]*");
  }

  private static boolean isParquet(Path file) {
    return Folders.plainName(file).endsWith(".parquet");
  }
}
