package io.snbkit.bi.data;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.dataset.Progress;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives a folder's parts in Datagen's own form, through a scratch folder if they need one. */
final class PartStaging implements AutoCloseable {
  /** DuckDB or Hadoop would take these in a path for a pattern. */
  private static final Pattern EXPANDED = Pattern.compile("[\\[\\]*?{}\\\\]");

  private @Nullable ScratchFolder scratch;
  private int folders;
  private final Map<Path, Part> scannedAhead = new ConcurrentHashMap<>();

  /** Scans these parts whole, on every core, so that {@link #files} finds that work done. */
  void scanAhead(Map<Path, List<Field>> columnsOfParts) {
    Queue<Map.Entry<Path, List<Field>>> waiting =
        new ConcurrentLinkedQueue<>(columnsOfParts.entrySet());
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(unused -> scanEach(waiting));
  }

  private void scanEach(Queue<Map.Entry<Path, List<Field>>> waiting) {
    try {
      for (var next = waiting.poll(); next != null; next = waiting.poll()) {
        scannedAhead.put(next.getKey(), Part.scan(next.getKey(), next.getValue(), Part.WHOLE));
      }
    } catch (SnbException e) {
      // The caller's own scan meets the fault or the interruption again, and reports it in order.
      waiting.clear();
    }
  }

  /** Judges each part by its first {@code scannedBytes}. Returns nothing if none has a row. */
  Optional<PartFiles> files(
      Path folder, List<Field> columns, long scannedBytes, String name, Progress progress) {
    List<Path> paths = BiFolders.parts(folder);
    List<Part> parts = new ArrayList<>();
    for (Path path : paths) {
      Part known = scannedAhead.remove(path);
      parts.add(known == null ? Part.scan(path, columns, scannedBytes) : known);
      progress.update("checking the parts of " + name, parts.size(), paths.size());
    }
    List<Part> filled = parts.stream().filter(Part::hasRows).toList();
    if (filled.isEmpty()) {
      return Optional.empty();
    }
    boolean header =
        filled.stream().filter(Part::isDatagens).findFirst().map(Part::hasHeader).orElse(true);
    if (paths.equals(BiFolders.visible(folder))
        && parts.stream().allMatch(part -> fits(part, header) && isLiteral(part.file()))) {
      return Optional.of(new PartFiles(folder, filled.stream().map(Part::file).toList(), header));
    }
    Path staged = newFolder();
    List<Path> files = new ArrayList<>();
    for (Part part : filled) {
      boolean fits = fits(part, header);
      String ending = fits && CompressedFiles.isCompressed(part.file()) ? ".csv.gz" : ".csv";
      Path file = staged.resolve("part-" + files.size() + ending);
      if (fits) {
        link(file, part.file());
      } else {
        progress.update("rewriting the parts of " + name, files.size(), filled.size());
        Part whole =
            scannedBytes == Part.WHOLE ? part : Part.scan(part.file(), columns, Part.WHOLE);
        rewrite(whole, columns, header, file);
        progress.update("rewriting the parts of " + name, files.size() + 1L, filled.size());
      }
      files.add(file);
    }
    return Optional.of(new PartFiles(staged, List.copyOf(files), header));
  }

  /** A part without a single line is in nobody's way, with headers or without. */
  private static boolean fits(Part part, boolean header) {
    return part.isDatagens() && (part.hasHeader() ? header : !header || !part.hasRows());
  }

  private static boolean isLiteral(Path file) {
    for (Path name : file) {
      if (EXPANDED.matcher(name.toString()).find()) {
        return false;
      }
    }
    return true;
  }

  private synchronized Path newFolder() {
    scratch = scratch == null ? new ScratchFolder() : scratch;
    Path folder = scratch.path.toAbsolutePath().resolve("table-" + folders++);
    TextFiles.createFolder(folder);
    return folder;
  }

  private static void link(Path link, Path part) {
    try {
      Files.createSymbolicLink(link, part);
    } catch (IOException | UnsupportedOperationException refused) {
      // Windows lets few users make links.
      try {
        Files.copy(part, link);
      } catch (IOException e) {
        throw ScratchFolder.unusable(e);
      }
    }
  }

  private static void rewrite(Part part, List<Field> columns, boolean header, Path file) {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(header ? PartValues.header(columns) : "");
      part.read(
          row -> {
            try {
              out.write(PartValues.line(columns, row));
            } catch (IOException e) {
              throw ScratchFolder.unusable(e);
            }
          });
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      scratch.close();
      scratch = null;
    }
  }
}
