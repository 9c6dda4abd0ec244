package io.snbkit.bi.report;

import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a BI run, of which only the timings must be there. */
public record BiRunFiles(Path timings) {
  private static final List<String> COMPANIONS =
      List.of(TimingFiles.LOAD, TimingFiles.BENCHMARK, ResultsFile.NAME, BiRunJson.FILE);
  private static final Pattern SIGN_OF_TIMINGS = Pattern.compile("(?i)\\bbatch[ _-]?type\\b");
  private static final int OPENING_CHARACTERS = 4096;

  /**
   * Finds the runs that a path may mean. It is a run's folder, one of its files, or a folder above,
   * such as LDBC's {@code output} or the one that holds that.
   */
  public static List<BiRunFiles> at(Path given) {
    Stream<Path> found;
    if (Files.isRegularFile(given)) {
      found = timingsOf(given).stream();
    } else if (!Files.isDirectory(given)) {
      found = Stream.of();
    } else if (named(given, TimingFiles.TIMINGS).isPresent()) {
      found = named(given, TimingFiles.TIMINGS).stream();
    } else {
      found =
          Stream.concat(
                  Stream.of(given),
                  Folders.searchable(given).filter(folder -> Folders.name(folder).equals("output")))
              .flatMap(Folders::searchable)
              .flatMap(folder -> named(folder, TimingFiles.TIMINGS).stream());
    }
    return found.map(BiRunFiles::new).toList();
  }

  /**
   * Picks the run that the user means.
   *
   * @param found what {@link #at} has found at {@code given}
   * @param other a run that is not meant, unless it is the only one there
   */
  public static BiRunFiles only(Path given, List<BiRunFiles> found, Optional<BiRunFiles> other) {
    List<BiRunFiles> meant =
        found.stream()
            .filter(run -> found.size() == 1 || other.filter(run::isSame).isEmpty())
            .toList();
    if (meant.size() != 1) {
      List<String> folders = found.stream().map(run -> run.folder().toString()).toList();
      throw new InvalidArgumentException(
          "%s holds several BI runs; name the folder of one: %s"
              .formatted(given, String.join(", ", folders)));
    }
    return meant.get(0);
  }

  /** People keep timings under names of their own, so those are also known by their header. */
  private static Optional<Path> timingsOf(Path file) {
    String name = Folders.plainName(file);
    if (COMPANIONS.contains(name)) {
      return named(new BiRunFiles(file).folder(), TimingFiles.TIMINGS);
    }
    return Optional.of(file)
        .filter(same -> name.equals(TimingFiles.TIMINGS) || startsAsTimings(file));
  }

  private static boolean startsAsTimings(Path file) {
    char[] text = new char[OPENING_CHARACTERS];
    try (BufferedReader in = TextFiles.open(file)) {
      return SIGN_OF_TIMINGS.matcher(new String(text, 0, Math.max(0, in.read(text)))).find();
    } catch (IOException | InvalidArgumentException e) {
      // The search for an Interactive run comes next, and says what is wrong with the file.
      return false;
    }
  }

  private static Optional<Path> named(Path folder, String name) {
    return CompressedFiles.in(folder).stream()
        .filter(file -> Folders.plainName(file).equals(name) && Files.isRegularFile(file))
        .findFirst();
  }

  /** Tells whether a run's folder may have a file of this name. */
  public static boolean isResultFile(Path file) {
    String name = Folders.plainName(file);
    return name.equals(TimingFiles.TIMINGS) || COMPANIONS.contains(name);
  }

  public Path folder() {
    return Objects.requireNonNullElse(timings.getParent(), Path.of("."));
  }

  /** Beside a run's own timings, a file of another name has no claim to the run's other files. */
  Optional<Path> beside(String name) {
    boolean own =
        named(folder(), TimingFiles.TIMINGS).map(BiRunFiles::new).map(this::isSame).orElse(true);
    return own ? named(folder(), name) : Optional.empty();
  }

  public List<Path> all() {
    return Stream.concat(
            Stream.of(timings), COMPANIONS.stream().flatMap(name -> beside(name).stream()))
        .toList();
  }

  public boolean isSame(BiRunFiles other) {
    return Folders.real(timings).equals(Folders.real(other.timings));
  }
}
