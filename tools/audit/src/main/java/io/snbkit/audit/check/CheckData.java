package io.snbkit.audit.check;

import static java.util.Objects.requireNonNull;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.layout.CompanionFolders;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The data set of a check, and the files with its answers.
 *
 * @param generated the folder for the sample and the edge-case set. They outlast the check, since a
 *     project's commands go on using the loaded one as {@code $SNBKIT_DATA}.
 */
record CheckData(Dataset dataset, List<Path> validationFiles, Path generated) {
  static final String GENERATED = "generated";

  private static final String ANSWERS = "/io/snbkit/audit/sample-answers.csv";

  static CheckData of(
      CheckSettings settings, Semantics semantics, Path folder, Consumer<String> narration) {
    Path generated = folder.resolve(GENERATED);
    Path given =
        settings.data.orElseGet(
            () -> generate(generated.resolve("sample"), draft -> writeSample(draft, narration)));
    Dataset opened = Dataset.open(given);
    Dataset dataset = settings.updates.map(opened::withUpdates).orElse(opened);
    StreamChoice streams = StreamChoice.of(dataset);
    if (!streams.reason().isEmpty() && !streams.chosen().isEmpty()) {
      narration.accept(streams.describe(streams.chosen().writeThreads()));
    }
    streams.warnings().forEach(warning -> narration.accept("Warning: " + warning));
    List<Path> files =
        settings.validationFiles.isEmpty()
            ? validationFiles(dataset, given, semantics)
            : settings.validationFiles;
    return new CheckData(dataset, files, generated);
  }

  private static void writeSample(Path folder, Consumer<String> narration) {
    Generator.Summary sample = Generator.SAMPLE.write(folder, Progress.NONE);
    narration.accept(
        "Generated the sample: %s persons, %s events to load, %s updates"
            .formatted(Generator.SAMPLE.persons(), sample.loadedEvents(), sample.updates()));
    try (InputStream answers = requireNonNull(CheckData.class.getResourceAsStream(ANSWERS))) {
      Files.copy(answers, folder.resolve(EdgeCaseSet.validationFile(Semantics.AUDIT)));
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
  }

  /** A file for the other semantics would fail a backend that is right. */
  private static List<Path> validationFiles(Dataset dataset, Path given, Semantics semantics) {
    CompanionFolders companions = new CompanionFolders(dataset.folder());
    // The folder above a graph with another name may hold the files of anything else.
    boolean usual =
        Folders.name(dataset.folder().toAbsolutePath().normalize())
            .startsWith(DatasetFolder.NETWORK);
    Stream<Path> near = usual ? companions.homes().stream() : Stream.of(dataset.folder());
    List<Path> files =
        Stream.concat(Stream.of(given), near)
            .map(companions::validationFilesIn)
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
    Predicate<Path> isSpec =
        file -> Folders.plainName(file).equals(EdgeCaseSet.validationFile(Semantics.SPEC));
    boolean wantsSpec = semantics == Semantics.SPEC && files.stream().anyMatch(isSpec);
    return files.stream().filter(file -> isSpec.test(file) == wantsSpec).toList();
  }

  /** Writes the edge-case set in the data set's form, which may be all that a command can load. */
  Path writeEdgeCases() {
    return generate(
        generated.resolve(ChecksJson.EDGE_CASES),
        draft -> EdgeCaseSet.write(draft, dataset.layout(), GraphFormat.of(dataset).dates()));
  }

  /** Files with the same bytes stay, and any others in the way are kept under {@code earlier}. */
  private static Path generate(Path folder, Consumer<Path> write) {
    Path parent = requireNonNull(folder.getParent());
    TextFiles.createFolder(parent);
    try {
      Path drafts = Files.createTempDirectory(parent, "draft");
      try {
        Path draft = Files.createDirectory(drafts.resolve(folder.getFileName()));
        write.accept(draft);
        if (!isContained(draft, folder)) {
          new EarlierResults(notice -> {}).setAside(parent, Folders.name(folder)::equals);
          Files.move(draft, folder);
        }
      } finally {
        ScratchFolder.delete(drafts);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
    return folder;
  }

  private static boolean isContained(Path draft, Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(draft)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path twin = folder.resolve(draft.relativize(file));
        if (!Files.isRegularFile(twin) || Files.mismatch(file, twin) >= 0) {
          return false;
        }
      }
    }
    return true;
  }

  boolean hasUpdates() {
    return !UpdateStreams.files(dataset).isEmpty();
  }

  /** Ends a step that runs the workload, if the data set lacks its files. */
  void requireWorkload() {
    if (!hasUpdates()) {
      throw new CannotRun("add the update streams to " + dataset.folder());
    }
    try {
      DatasetFolder.find(dataset.folder()).parameters();
    } catch (InvalidArgumentException e) {
      throw new CannotRun(e.getMessage());
    }
  }
}
