package io.snbkit.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Keeps the files that a new run would overwrite. The files of one folder move together into its
 * subfolder {@code earlier/TIME}, under their own names.
 */
public final class EarlierResults {
  public static final String FOLDER = "earlier";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH-mm-ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final String time = TIME.format(Instant.now());
  private final Consumer<String> notices;
  private final Map<Path, Path> archives = new HashMap<>();
  private final List<Move> moves = new ArrayList<>();

  /** Records that the files of {@code folder} with these names went to {@code archive}. */
  private record Move(Path folder, Predicate<String> names, Path archive, List<Path> files) {}

  /** {@code notices} gets a sentence for the user whenever files move. */
  public EarlierResults(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Moves the folder's files and subfolders of these names out of a new run's way. */
  public void setAside(Path folder, Predicate<String> names) {
    List<Path> files = named(folder, names);
    if (files.isEmpty()) {
      return;
    }
    try {
      Path archive = archiveOf(folder);
      moveAll(files, archive);
      moves.add(new Move(folder, names, archive, files));
      notices.accept(
          "Moved %s to %s"
              .formatted(
                  files.size() == 1 ? "the earlier " + name(files.get(0)) : "the earlier results",
                  archive));
    } catch (IOException e) {
      throw TextFiles.unwritable(folder.resolve(FOLDER), e);
    }
  }

  /** Moves one file, or the file that a link leads to. */
  public void setAside(Path file) {
    Path target = AtomicFiles.target(file);
    setAside(requireNonNull(target.getParent()), name(target)::equals);
  }

  /**
   * Undoes every move, for a run that never started. The files that this run wrote are removed,
   * except for its logs, which say why it did not start.
   */
  public void putBack() {
    for (Move move : moves) {
      try {
        clearAttempt(move);
        for (Path file : move.files()) {
          Files.move(move.archive().resolve(name(file)), file);
        }
        removeIfEmpty(move.archive());
      } catch (IOException e) {
        throw TextFiles.unwritable(move.folder(), e);
      }
    }
    if (!moves.isEmpty()) {
      notices.accept("The run did not start, so the earlier results are back in their place");
    }
    moves.clear();
  }

  private void clearAttempt(Move move) throws IOException {
    List<Path> logs =
        named(move.folder(), move.names()).stream()
            .filter(file -> name(file).endsWith(".log") && file.toFile().length() > 0)
            .toList();
    if (!logs.isEmpty()) {
      Path kept = newFolder(move.folder(), time + "-not-started");
      moveAll(logs, kept);
      notices.accept("The log of this attempt is in " + kept);
    }
    for (Path file : named(move.folder(), move.names())) {
      ScratchFolder.delete(file);
    }
  }

  /** Copies a file that is about to be overwritten, and returns the copy. */
  public Path copy(Path file) {
    Path target = AtomicFiles.target(file);
    Path folder = requireNonNull(target.getParent());
    try {
      Path archive =
          Files.isWritable(folder)
              ? archiveOf(folder)
              : Files.createTempDirectory("snbkit-earlier");
      return Files.copy(target, archive.resolve(name(target)), StandardCopyOption.COPY_ATTRIBUTES);
    } catch (IOException e) {
      throw TextFiles.unwritable(folder.resolve(FOLDER), e);
    }
  }

  /** Removes a copy that is no longer needed, unless it lies with the run that it belongs to. */
  public void discard(Path copy) {
    Path archive = requireNonNull(copy.getParent());
    if (moves.stream().noneMatch(move -> move.archive().equals(archive))) {
      try {
        Files.delete(copy);
      } catch (IOException e) {
        throw TextFiles.unwritable(copy, e);
      }
      removeIfEmpty(archive);
    }
  }

  private Path archiveOf(Path folder) throws IOException {
    Path real = folder.toRealPath();
    Path archive = archives.get(real);
    if (archive == null || !Files.isDirectory(archive)) {
      archive = newFolder(folder, time);
      archives.put(real, archive);
    }
    return archive;
  }

  /** Creating the folder reserves it, even against another process in the same second. */
  private static Path newFolder(Path folder, String name) throws IOException {
    for (int number = 1; ; number++) {
      Path all = Files.createDirectories(folder.resolve(FOLDER));
      try {
        return Files.createDirectory(all.resolve(number == 1 ? name : name + "-" + number));
      } catch (FileAlreadyExistsException | NoSuchFileException e) {
        // Another run has taken the name, or has just removed the empty parent.
      }
    }
  }

  /** Moves all or none, so that a run is never left in two places. */
  private static void moveAll(List<Path> files, Path archive) throws IOException {
    List<Path> moved = new ArrayList<>();
    try {
      for (Path file : files) {
        Files.move(file, archive.resolve(name(file)));
        moved.add(file);
      }
    } catch (IOException e) {
      for (Path file : moved) {
        Files.move(archive.resolve(name(file)), file);
      }
      throw e;
    }
  }

  /** Relies on {@link java.io.File#delete}, which leaves a folder that still holds something. */
  private static void removeIfEmpty(Path archive) {
    Path all = requireNonNull(archive.getParent());
    if (archive.toFile().delete() && name(all).equals(FOLDER) && !Files.isSymbolicLink(all)) {
      all.toFile().delete();
    }
  }

  /** Lists the folder's entries of these names. A folder that does not exist has none. */
  public static List<Path> named(Path folder, Predicate<String> names) {
    return Files.isDirectory(folder)
        ? Folders.children(folder).stream()
            .filter(file -> names.test(name(file)) && !AtomicFiles.isStream(file))
            .toList()
        : List.of();
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
