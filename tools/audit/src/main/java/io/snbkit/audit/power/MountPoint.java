package io.snbkit.audit.power;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guards the folder at which a disk is mounted, so that a mount never hides a user's files. */
final class MountPoint {
  private static final Path MOUNTS = Path.of("/proc/self/mountinfo");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3})");
  private static final int PERMISSION_BITS = 07777;
  private static final int OPEN_TO_ALL = 0777;
  private static final int PASSABLE_FOR_ALL = 0755;

  final Path path;

  /** The folders that did not exist, from the innermost to the outermost. */
  final List<Path> missing = new ArrayList<>();

  private final Map<String, Object> ownerAndMode;

  /** Refuses a folder that is neither new nor empty, and changes nothing. */
  MountPoint(Path typed) {
    path = resolve(typed);
    Path existing = path;
    for (; !Files.exists(existing, LinkOption.NOFOLLOW_LINKS); existing = parent(existing)) {
      missing.add(existing);
    }
    try {
      if (!Files.isDirectory(existing)) {
        throw refusal(existing + " is not a folder");
      }
      if (missing.isEmpty()) {
        requireFree();
      }
      ownerAndMode = Files.readAttributes(existing, "unix:uid,gid,mode");
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  /** Returns a path without links, as the kernel names it. It need not exist. */
  static Path resolve(Path typed) {
    try {
      return typed.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw TextFiles.unreadable(typed, e);
    }
  }

  private static Path parent(Path folder) {
    return requireNonNull(folder.getParent());
  }

  boolean contains(Path file) {
    return resolve(file).startsWith(path);
  }

  void requireOutside(Path file) {
    if (contains(file)) {
      throw new InvalidArgumentException(
          "%s would be on the scratch disk, which is thrown away; give --power-loss a folder of its own"
              .formatted(file));
    }
  }

  void requireFree() throws IOException {
    if (!path.toRealPath().equals(path)) {
      throw refusal(path + " has become a link");
    }
    if (!mountedDevices().isEmpty()) {
      throw refusal(path + " is a mount point already");
    }
    try (Stream<Path> files = Files.list(path)) {
      if (files.findAny().isPresent()) {
        throw refusal(path + " holds files, which the scratch disk would hide");
      }
    }
  }

  private static InvalidArgumentException refusal(String problem) {
    return new InvalidArgumentException(problem + "; give --power-loss a new or an empty folder");
  }

  /** Returns the devices that are mounted here, from the lowest to the one that is seen. */
  List<Long> mountedDevices() throws IOException {
    return new String(Files.readAllBytes(MOUNTS), UTF_8)
        .lines()
        .map(line -> line.split(" ", -1))
        .filter(mount -> unescape(mount[4]).equals(path.toString()))
        .map(mount -> mount[2].split(":", -1))
        .map(device -> Linux.device(Long.parseLong(device[0]), Long.parseLong(device[1])))
        .toList();
  }

  private static String unescape(String field) {
    return ESCAPE
        .matcher(field)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
  }

  /** Makes the missing folders, through which a server of any user can pass. */
  void create() throws IOException {
    Files.createDirectories(path);
    for (Path folder : missing) {
      Files.setAttribute(folder, "unix:mode", PASSABLE_FOR_ALL);
    }
  }

  /**
   * Gives the mounted disk the owner and the mode of the folder. Nothing tells which user will need
   * a new folder, so that has its parent's owner and is open to all.
   */
  void passOwnerOn() throws IOException {
    Files.setAttribute(path, "unix:uid", ownerAndMode.get("uid"));
    Files.setAttribute(path, "unix:gid", ownerAndMode.get("gid"));
    int mode = (Integer) requireNonNull(ownerAndMode.get("mode")) & PERMISSION_BITS;
    Files.setAttribute(path, "unix:mode", missing.isEmpty() ? mode : OPEN_TO_ALL);
  }

  /**
   * A mount namespace that any program opens gets a copy of every mount. Removing the folder ends
   * those copies, and is done only to a folder that snbkit has made.
   */
  void dropCopies() throws IOException {
    if (!missing.isEmpty() && path.toFile().delete()) {
      create();
    }
  }

  /** Removes the folders that were made, as far as they are empty. */
  void remove() {
    missing.stream()
        .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
        .forEach(folder -> folder.toFile().delete());
  }
}
