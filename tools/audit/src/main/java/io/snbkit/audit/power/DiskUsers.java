package io.snbkit.audit.power;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.files.process.ProcessTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the processes that use a disk. A file counts by its device and not by its path, since a
 * container knows the disk under another name. A process or a file may go at any moment, and then
 * does not count.
 */
final class DiskUsers {
  private static final Pattern FLAGS = Pattern.compile("flags:\\s+([0-7]+)");
  private static final int ACCESS = 03;
  private static final int APPENDS = 02000;
  private static final int STANDARD_STREAMS = 3;

  /** A file that is smaller than a page holds a lock or a process id, and no data. */
  private static final long SMALLEST_DATA_FILE = 4096;

  private static final Pattern NO_DATA =
      Pattern.compile("/(dev|proc|sys)/.*|.*/hsperfdata_.*|.* \\(deleted\\)");

  private final long device;
  private final String mark;

  /** Takes the disk's device, and the text that its commands have in their environment. */
  DiskUsers(long device, String mark) {
    this.device = device;
    this.mark = mark;
  }

  /** Describes a file that a process has open for writing. */
  private record WrittenFile(Path link, int flags) {
    boolean isStandardStream() {
      return Integer.parseInt(String.valueOf(link.getFileName())) < STANDARD_STREAMS;
    }
  }

  /** Returns the processes of the disk's commands, detached or not, with their descendants. */
  List<ProcessHandle> started() {
    return others()
        .filter(process -> read(entry(process, "environ")).contains(mark))
        .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
        .distinct()
        .toList();
  }

  void killStarted() {
    ProcessTree.kill(started());
  }

  /** Returns those of {@link #started} that keep the disk from being unmounted. */
  List<ProcessHandle> startedHolders() {
    return started().stream().filter(this::holdsTheDisk).toList();
  }

  /** Returns the processes that have a file on the disk open for writing, whoever started them. */
  List<ProcessHandle> writers() {
    return others().filter(process -> !writtenOnTheDisk(process).isEmpty()).toList();
  }

  private List<WrittenFile> writtenOnTheDisk(ProcessHandle process) {
    return written(links(process).filter(this::isOnTheDisk));
  }

  List<String> holderNames() {
    return ProcessHandle.allProcesses().filter(this::holdsTheDisk).map(DiskUsers::name).toList();
  }

  private boolean holdsTheDisk(ProcessHandle process) {
    return Stream.concat(Stream.of(entry(process, "cwd"), entry(process, "exe")), links(process))
        .anyMatch(this::isOnTheDisk);
  }

  /**
   * Describes what the processes that write to the disk have open.
   *
   * @param beyondOutput whether one of them writes there other than by its standard streams
   * @param dataElsewhere a data file that one of them writes outside the disk
   */
  record OpenFiles(boolean beyondOutput, Optional<String> dataElsewhere) {}

  /** A file elsewhere counts only if it has changed since that moment. */
  OpenFiles openFiles(Instant since) {
    boolean beyondOutput = false;
    List<String> elsewhere = new ArrayList<>();
    for (ProcessHandle process : others().toList()) {
      List<WrittenFile> own = writtenOnTheDisk(process);
      if (!own.isEmpty()) {
        beyondOutput |= !own.stream().allMatch(WrittenFile::isStandardStream);
        for (WrittenFile file : written(links(process).filter(link -> !isOnTheDisk(link)))) {
          dataFile(file, since)
              .ifPresent(path -> elsewhere.add("%s writes to %s".formatted(name(process), path)));
        }
      }
    }
    return new OpenFiles(beyondOutput, elsewhere.stream().findFirst());
  }

  /** A log is only written or appended to, and a temporary file has lost its name. */
  private static Optional<Path> dataFile(WrittenFile file, Instant since) {
    if (file.isStandardStream() || (file.flags & (ACCESS | APPENDS)) != Linux.READ_WRITE) {
      return Optional.empty();
    }
    try {
      BasicFileAttributes facts = Files.readAttributes(file.link, BasicFileAttributes.class);
      boolean inUse =
          facts.isRegularFile()
              && facts.size() >= SMALLEST_DATA_FILE
              && facts.lastModifiedTime().toInstant().isAfter(since);
      return Optional.of(Files.readSymbolicLink(file.link))
          .filter(path -> inUse && !NO_DATA.matcher(path.toString()).matches());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static List<WrittenFile> written(Stream<Path> links) {
    return links
        .map(link -> new WrittenFile(link, flags(link)))
        .filter(file -> (file.flags & ACCESS) != 0)
        .toList();
  }

  private static int flags(Path link) {
    Matcher flags = FLAGS.matcher(read(Path.of(link.toString().replace("/fd/", "/fdinfo/"))));
    return flags.find() ? Integer.parseUnsignedInt(flags.group(1), 8) : 0;
  }

  private boolean isOnTheDisk(Path link) {
    try {
      return Files.getAttribute(link, "unix:dev").equals(device);
    } catch (IOException e) {
      return false;
    }
  }

  private static Stream<ProcessHandle> others() {
    return ProcessHandle.allProcesses().filter(process -> !process.equals(ProcessHandle.current()));
  }

  private static Stream<Path> links(ProcessHandle process) {
    return Stream.ofNullable(entry(process, "fd").toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath);
  }

  private static Path entry(ProcessHandle process, String name) {
    return Path.of("/proc", Long.toString(process.pid()), name);
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  private static String name(ProcessHandle process) {
    return "%s (process %s)".formatted(read(entry(process, "comm")).strip(), process.pid());
  }
}
