package io.snbkit.dataset.identity;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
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
 * Tells one bulk-loaded graph from another. Stores and databases keep the fingerprint's text, so
 * neither the text nor the hashes may change. It guards against mistakes, and not against forgery.
 *
 * @param content a hash of every element, which is the same in any layout, order or file form
 * @param files a hash of the names, sizes and times of the files that were read. Files that still
 *     have it need not be read again.
 */
public record GraphFingerprint(long persons, long content, long files) {
  private static final Pattern TEXT =
      Pattern.compile("([0-9]{1,18})p-([0-9a-f]{16})(?:-([0-9a-f]{16}))?");

  /** Reading this many bytes takes about ten seconds, if the files are not compressed. */
  private static final long QUICK_BYTES = 512 << 20;

  /** Reads the graph into {@code sink}, and takes its fingerprint on the way. */
  public static GraphFingerprint whileReading(Dataset dataset, GraphSink sink, Progress progress) {
    // The files are listed first, so that one that changes meanwhile does not count as read.
    long files = hashOfListing(files(dataset));
    HashingSink hashing = new HashingSink(sink);
    dataset.read(hashing, progress);
    return new GraphFingerprint(hashing.persons(), hashing.sum(), files);
  }

  static GraphFingerprint of(Dataset dataset, Progress progress) {
    Progress renamed = (step, done, total) -> progress.update("Fingerprinting files", done, total);
    return whileReading(dataset, HashingSink.NOWHERE, renamed);
  }

  /**
   * Returns the data set's fingerprint, unless that takes long or the graph's files are not all
   * there, as on a machine that only drives a run.
   *
   * @param known what a backend says that it holds. If that came from these very files, nothing is
   *     read.
   */
  public static Optional<GraphFingerprint> ifQuick(
      Dataset dataset, Optional<GraphFingerprint> known, Progress progress) {
    try {
      List<Path> files = files(dataset);
      if (known.isPresent() && known.get().files == hashOfListing(files)) {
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
    if (!parts.matches()) {
      return Optional.empty();
    }
    long content = HexFormat.fromHexDigitsToLong(parts.group(2));
    long files = parts.group(3) == null ? 0 : HexFormat.fromHexDigitsToLong(parts.group(3));
    return Optional.of(new GraphFingerprint(Long.parseLong(parts.group(1)), content, files));
  }

  /** Tells whether the data set has this graph. It reads the graph only if the files differ. */
  boolean describes(Dataset dataset, Progress progress) {
    return isOfSameGraph(ofFilesIn(dataset, progress));
  }

  /** Returns the data set's fingerprint, which is this one if it was taken from the same files. */
  public GraphFingerprint ofFilesIn(Dataset dataset, Progress progress) {
    return files == hashOfListing(files(dataset)) ? this : of(dataset, progress);
  }

  /** Says that a backend with this fingerprint was not loaded with the data set's graph. */
  public String describeDifference(Dataset dataset, GraphFingerprint ofDataset) {
    return "it was loaded with the graph %s, and %s has %s"
        .formatted(id(), dataset.folder(), ofDataset.id());
  }

  public boolean isOfSameGraph(GraphFingerprint other) {
    return id().equals(other.id());
  }

  /** Returns the graph's name in results: its number of persons, and the hash of its content. */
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

  private static long hashOfListing(List<Path> files) {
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
