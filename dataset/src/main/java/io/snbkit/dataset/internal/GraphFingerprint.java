package io.snbkit.dataset.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells one bulk-loaded graph from another. Stores and databases keep its text, so neither that nor
 * the hashes may change. It guards against mistakes, and not against forgery.
 *
 * @param content a hash of every element, which is the same in any layout, order or file form
 * @param files a hash of the names, sizes and times of the files that were read. Files that still
 *     have it need not be read again.
 */
public record GraphFingerprint(long persons, long content, long files) {
  private static final Pattern TEXT =
      Pattern.compile("([0-9]{1,18})p-([0-9a-f]{16})(?:-([0-9a-f]{16}))?");

  /** About ten seconds of reading, if the files are not compressed. */
  private static final long QUICK_BYTES = 512 << 20;

  /** Reads the graph into {@code sink}, and takes its fingerprint on the way. */
  public static GraphFingerprint whileReading(Dataset dataset, GraphSink sink, Progress progress) {
    // Before the reading, so that a file that changes meanwhile does not count as read.
    long files = stamp(files(dataset));
    HashingSink hashing = new HashingSink(sink);
    dataset.read(hashing, progress);
    return new GraphFingerprint(hashing.persons(), hashing.sum(), files);
  }

  /** Reads the whole graph. */
  public static GraphFingerprint of(Dataset dataset, Progress progress) {
    return whileReading(
        dataset,
        HashingSink.NOWHERE,
        (step, done, total) -> progress.update("Fingerprinting files", done, total));
  }

  /**
   * The data set's fingerprint, unless that takes long or the graph's files are not all there, as
   * on a machine that only drives a run.
   *
   * @param known what a backend says that it holds. If that came from these very files, nothing is
   *     read.
   */
  public static Optional<GraphFingerprint> ifQuick(
      Dataset dataset, Optional<GraphFingerprint> known, Progress progress) {
    try {
      List<Path> files = files(dataset);
      if (known.isPresent() && known.get().files == stamp(files)) {
        return known;
      }
      return files.stream().mapToLong(file -> file.toFile().length()).sum() <= QUICK_BYTES
          ? Optional.of(of(dataset, progress))
          : Optional.empty();
    } catch (InvalidArgumentException e) {
      return Optional.empty();
    }
  }

  /** Reads {@link #toString} or {@link #id}. Any other text, such as none, gives nothing. */
  public static Optional<GraphFingerprint> parse(String text) {
    Matcher parts = TEXT.matcher(text.strip());
    return parts.matches()
        ? Optional.of(
            new GraphFingerprint(
                Long.parseLong(parts.group(1)),
                HexFormat.fromHexDigitsToLong(parts.group(2)),
                parts.group(3) == null ? 0 : HexFormat.fromHexDigitsToLong(parts.group(3))))
        : Optional.empty();
  }

  /** Whether this is the data set's. It reads the graph, unless the files are the same ones. */
  public boolean describes(Dataset dataset, Progress progress) {
    return files == stamp(files(dataset)) || isOfSameGraph(of(dataset, progress));
  }

  public boolean isOfSameGraph(GraphFingerprint other) {
    return id().equals(other.id());
  }

  /** The graph's name in results: its number of persons, and the hash of its content. */
  public String id() {
    return persons + "p-" + HexFormat.of().toHexDigits(content);
  }

  @Override
  public String toString() {
    return id() + "-" + HexFormat.of().toHexDigits(files);
  }

  private static List<Path> files(Dataset dataset) {
    return new GraphReader(DatasetFolder.find(dataset.folder())).files();
  }

  private static long stamp(List<Path> files) {
    long hash = 0;
    for (Path file : files) {
      try {
        hash = HashingSink.mix(hash, Folders.name(file).hashCode());
        hash = HashingSink.mix(hash, Files.size(file));
        hash = HashingSink.mix(hash, Files.getLastModifiedTime(file).toMillis());
      } catch (IOException e) {
        throw TextFiles.unreadable(file, e);
      }
    }
    return hash;
  }
}
