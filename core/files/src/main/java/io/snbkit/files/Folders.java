package io.snbkit.files;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists folders in a fixed order. */
public final class Folders {
  private static final int FOLDERS_OF_A_LEVEL = 2000;

  private Folders() {}

  /** Leaves out the {@code ._NAME} files that an archive from macOS puts beside the real ones. */
  public static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.filter(child -> !name(child).startsWith("._")).sorted().toList();
    } catch (IOException e) {
      throw TextFiles.unreadable(folder, e);
    }
  }

  /** Lists the subfolders whose names, in lower case, match the pattern. */
  public static Stream<Path> subfolders(Path folder, String pattern) {
    return children(folder).stream()
        .filter(child -> name(child).matches(pattern) && Files.isDirectory(child));
  }

  /** Lists the subfolders that are readable and not hidden, which a search may enter unasked. */
  public static Stream<Path> searchable(Path folder) {
    return subfolders(folder, "[^.].*").filter(Files::isReadable);
  }

  /**
   * Finds the wanted folders at or up to so many levels below the start, but none inside another. A
   * level's search ends after some thousand folders, in case the start is a whole disk.
   */
  public static List<Path> search(Path start, int levels, Predicate<Path> wanted) {
    List<Path> found = new ArrayList<>();
    List<Path> level = Files.isDirectory(start) ? List.of(start) : List.of();
    for (int depth = 0; depth <= levels; depth++) {
      Map<Boolean, List<Path>> judged = level.stream().collect(Collectors.partitioningBy(wanted));
      found.addAll(judged.getOrDefault(true, List.of()));
      List<Path> others = depth < levels ? judged.getOrDefault(false, List.of()) : List.of();
      level = others.stream().flatMap(Folders::searchable).limit(FOLDERS_OF_A_LEVEL).toList();
    }
    return distinct(found.stream());
  }

  /** Refuses a folder whose files lie one level down, where an archive has unpacked them. */
  public static void refuseIfNested(Path folder, Predicate<Path> holdsFiles, String files) {
    if (!Files.isDirectory(folder) || holdsFiles.test(folder)) {
      return;
    }
    List<String> inner = searchable(folder).filter(holdsFiles).map(Path::toString).toList();
    if (!inner.isEmpty()) {
      throw new InvalidArgumentException(
          "%s has the %s one level down, where the driver does not look; name %s"
              .formatted(folder, files, String.join(" or ", inner)));
    }
  }

  /** Follows every link. A path that does not exist only becomes absolute. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }

  /** Keeps the first of the paths that lead to the same place. */
  public static List<Path> distinct(Stream<Path> paths) {
    Map<Path, Path> byTarget = new LinkedHashMap<>();
    paths.forEachOrdered(path -> byTarget.putIfAbsent(real(path), path));
    return List.copyOf(byTarget.values());
  }

  /** Returns the file's name in lower case, and without the ending of its compression. */
  public static String plainName(Path file) {
    return CompressedFiles.plainName(file).toLowerCase(Locale.ROOT);
  }

  /** Returns the file's name in lower case. */
  public static String name(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
