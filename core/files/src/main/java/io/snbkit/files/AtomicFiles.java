package io.snbkit.files;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Replaces a file in one step, so that a failed write leaves the old content whole. */
public final class AtomicFiles {
  private static final int MAX_LINKS = 40;
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/(stdout|stderr|fd/[0-9]+)|/proc/[^/]+/fd/[0-9]+");

  private AtomicFiles() {}

  /**
   * Tells whether the path is a device, a pipe or an open descriptor such as /dev/stdout. A
   * descriptor counts even if the shell has pointed it at a file.
   */
  public static boolean isStream(Path file) {
    return (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))
        || DESCRIPTOR.matcher(target(file).normalize().toString()).matches();
  }

  /** Follows symbolic links to the file that a write would change, which need not exist. */
  public static Path target(Path file) {
    Path target = file.toAbsolutePath();
    try {
      for (int links = 0;
          Files.isSymbolicLink(target)
              && !DESCRIPTOR.matcher(target.normalize().toString()).matches();
          links++) {
        if (links == MAX_LINKS) {
          throw new FileSystemException(file.toString(), null, "its links form a loop");
        }
        target = target.resolveSibling(Files.readSymbolicLink(target));
      }
      return target;
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** Replaces the content, and keeps the file's permissions and links. A stream is appended to. */
  static void write(Path file, byte[] content) throws IOException {
    if (isStream(file)) {
      Files.write(file, content, StandardOpenOption.APPEND);
      return;
    }
    Path target = target(file);
    if (Files.exists(target) && !canBeRenamedOver(target)) {
      // The file is writable only in place, or else this write names the reason why it is not.
      Files.write(target, content);
      return;
    }
    Path draft = draftFor(target);
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(content);
        out.getFD().sync();
      }
      publish(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static boolean canBeRenamedOver(Path target) {
    return Files.isRegularFile(target)
        && Files.isWritable(target)
        && Files.isWritable(requireNonNull(target.getParent()));
  }

  /** Creates an empty hidden file beside the file, which is never more readable than the file. */
  public static Path draftFor(Path file) throws IOException {
    Path target = target(file);
    Path draft = target.resolveSibling(".snbkit-" + UUID.randomUUID());
    if (!Files.exists(target) || !hasPermissions(target)) {
      return Files.createFile(draft);
    }
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(target);
    Files.createFile(draft, PosixFilePermissions.asFileAttribute(permissions));
    // The umask may have taken some of the permissions away.
    return Files.setPosixFilePermissions(draft, permissions);
  }

  /** Puts a finished draft in the file's place. */
  public static void publish(Path draft, Path file) throws IOException {
    Path target = target(file);
    try {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException e) {
      // A file that is mounted on its own, as in a container, cannot be renamed over.
      try (OutputStream out = Files.newOutputStream(target)) {
        Files.copy(draft, out);
      }
      Files.delete(draft);
    }
  }

  static boolean hasPermissions(Path file) {
    return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
  }
}
