package io.snbkit.audit.power;

import io.snbkit.files.TextFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether this process can make a scratch disk, and changes nothing to find out. */
public final class DiskRequirements {
  static final String FORMATTER = "mkfs.ext4";

  private static final Set<String> PLATFORMS = Set.of("amd64", "aarch64");
  private static final Pattern ROOT = Pattern.compile("(?m)^Uid:\\s+\\d+\\s+0\\s");
  private static final Pattern CAPABILITIES = Pattern.compile("(?m)^CapEff:\\s+(\\p{XDigit}+)");
  private static final long MAY_MOUNT = 1L << 21;

  private DiskRequirements() {}

  /** Returns what a power cut needs and does not have here, as the end of "it needs ...". */
  public static Optional<String> unmet() {
    if (!"Linux".equals(System.getProperty("os.name"))
        || !PLATFORMS.contains(System.getProperty("os.arch"))) {
      return Optional.of("Linux on x86-64 or arm64");
    }
    String status = TextFiles.read(Path.of("/proc/self/status"));
    if (!ROOT.matcher(status).find()) {
      return Optional.of("root, to mount a disk image");
    }
    Matcher rights = CAPABILITIES.matcher(status);
    if (rights.find() && (Long.parseUnsignedLong(rights.group(1), 16) & MAY_MOUNT) == 0) {
      return Optional.of("root with the right to mount, which only a privileged container has");
    }
    if (!Files.isWritable(LoopDevice.CONTROL)) {
      return Optional.of("loop devices, and cannot open " + LoopDevice.CONTROL);
    }
    return program(FORMATTER).isPresent()
        ? Optional.empty()
        : Optional.of(FORMATTER + ", from the package e2fsprogs");
  }

  /** Also looks where root's programs are, which a PATH from before {@code su} leaves out. */
  static Optional<Path> program(String name) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "") + ":/usr/sbin:/sbin";
    return Stream.of(path.split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(file -> file.isAbsolute() && Files.isExecutable(file))
        .findFirst();
  }
}
