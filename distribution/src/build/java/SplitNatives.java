import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Moves the native code of RocksDB, zstd and Netty into one jar for each platform, so that a
 * download holds only the platforms that it needs. RocksDB's own jars for single platforms do not
 * serve, because it publishes none for Linux on ARM. DuckDB's native code gets jars of its own,
 * since the server's image leaves it out.
 *
 * <p>The build runs this file with the libraries on the class path. In the folder that the argument
 * names, it writes the libraries without native code to {@code lib}, every platform's jar to {@code
 * native}, and those that this machine's archive needs to {@code host}.
 */
final class SplitNatives {
  private static final Pattern LIBRARY =
      Pattern.compile("(rocksdbjni|zstd-jni|grpc-netty-shaded|duckdb_jdbc)-\\d.*\\.jar");
  private static final Pattern NATIVE_CODE = Pattern.compile(".*\\.(so(_\\w+)?|dll|dylib|jnilib)");

  private static final String DUCKDB = "duckdb-";

  /** Each library names its files in its own way. Netty's epoll exists only for Linux. */
  private static final List<Pattern> FILE_NAMES =
      Stream.of(
              "librocksdbjni-(?<os>[a-z]+)-?(?<cpu>\\w+)(-musl)?\\.\\w+",
              "(?<os>\\w+)/(?<cpu>\\w+)/libzstd-jni-.*",
              "libduckdb_java\\.so_(?<os>[a-z]+)_(?<cpu>\\w+)",
              "META-INF/native/.*_(?<os>linux|osx|windows|epoll)_(?<cpu>\\w+)\\.\\w+")
          .map(Pattern::compile)
          .toList();

  private record NativeFile(ZipFile library, ZipArchiveEntry entry) {}

  private final Map<String, List<NativeFile>> filesByPlatform = new TreeMap<>();

  private SplitNatives() {}

  public static void main(String[] arguments) throws IOException {
    Path lib = emptyFolder(Path.of(arguments[0], "lib"));
    Path natives = emptyFolder(Path.of(arguments[0], "native"));
    Path host = emptyFolder(Path.of(arguments[0], "host"));

    SplitNatives split = new SplitNatives();
    for (Path library : libraries()) {
      split.strip(ZipFile.builder().setPath(library).get(), lib.resolve(library.getFileName()));
    }
    for (String platform : split.filesByPlatform.keySet()) {
      Path jar = natives.resolve(platform + ".jar");
      try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(jar)) {
        for (NativeFile file : split.filesByPlatform.get(platform)) {
          copy(file.library(), file.entry(), out);
        }
      }
      if (hostPlatforms().contains(platform)) {
        Files.copy(jar, host.resolve(jar.getFileName()));
      }
    }
  }

  private static List<Path> libraries() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> LIBRARY.matcher(jar.getFileName().toString()).matches())
        .sorted(Comparator.comparing(Path::getFileName))
        .toList();
  }

  /** An archive for another system also needs Linux, since its Dockerfile builds an image. */
  private static List<String> hostPlatforms() {
    String cpu = System.getProperty("os.arch");
    String own = platform(System.getProperty("os.name").split(" ")[0], cpu);
    return List.of(
        own,
        own.startsWith("linux-") ? own + "-musl" : platform("linux", cpu),
        DUCKDB + (own.startsWith("macos-") ? "macos-universal" : own));
  }

  /** Copies a library without its native code, to which the copy's manifest then points. */
  private void strip(ZipFile library, Path stripped) throws IOException {
    Set<String> classPath = new TreeSet<>();
    List<ZipArchiveEntry> kept = new ArrayList<>();
    for (ZipArchiveEntry entry : Collections.list(library.getEntries())) {
      if (NATIVE_CODE.matcher(entry.getName()).matches()) {
        String platform = platformOf(entry.getName());
        filesByPlatform
            .computeIfAbsent(platform, unused -> new ArrayList<>())
            .add(new NativeFile(library, entry));
        // Java passes over the jars of this list that a download leaves out.
        classPath.add("../native/" + platform + ".jar");
      } else if (!entry.getName().equals(JarFile.MANIFEST_NAME)) {
        kept.add(entry);
      }
    }
    Manifest manifest;
    try (InputStream in = library.getInputStream(library.getEntry(JarFile.MANIFEST_NAME))) {
      manifest = new Manifest(in);
    }
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(stripped)) {
      out.putArchiveEntry(dated(new ZipArchiveEntry(JarFile.MANIFEST_NAME)));
      manifest.write(out);
      out.closeArchiveEntry();
      for (ZipArchiveEntry entry : kept) {
        copy(library, entry, out);
      }
    }
  }

  private static String platformOf(String file) {
    Matcher name =
        FILE_NAMES.stream()
            .map(pattern -> pattern.matcher(file))
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow(
                () -> new IllegalStateException("add the form of " + file + " to FILE_NAMES"));
    return (file.startsWith("libduckdb") ? DUCKDB : "")
        + platform(name.group("os"), name.group("cpu"))
        + (file.contains("-musl.") ? "-musl" : "");
  }

  /** A processor is named as {@code uname -m} names it on Linux, which docker/build relies on. */
  private static String platform(String os, String cpu) {
    String system =
        switch (os.toLowerCase(Locale.ROOT)) {
          case "mac", "osx", "darwin" -> "macos";
          case "win" -> "windows";
          case "epoll" -> "linux";
          default -> os.toLowerCase(Locale.ROOT);
        };
    String processor =
        switch (cpu) {
          case "64", "amd64" -> "x86_64";
          case "32", "x86", "i386" -> "i686";
          case "arm64", "aarch_64" -> "aarch64";
          default -> cpu;
        };
    return system + "-" + processor;
  }

  /** Copies the compressed bytes as they are, which takes a small part of the time. */
  private static void copy(ZipFile library, ZipArchiveEntry entry, ZipArchiveOutputStream out)
      throws IOException {
    ZipArchiveEntry copy = dated(new ZipArchiveEntry(entry.getName()));
    copy.setMethod(entry.getMethod());
    copy.setCrc(entry.getCrc());
    copy.setSize(entry.getSize());
    copy.setCompressedSize(entry.getCompressedSize());
    try (InputStream in = library.getRawInputStream(entry)) {
      out.addRawArchiveEntry(copy, in);
    }
  }

  /** A zip file holds local times, so one local time gives the same bytes in every time zone. */
  private static ZipArchiveEntry dated(ZipArchiveEntry entry) {
    entry.setTime(
        LocalDateTime.of(2020, 2, 1, 12, 0)
            .atZone(ZoneId.systemDefault())
            .toInstant()
            .toEpochMilli());
    return entry;
  }

  private static Path emptyFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    return folder;
  }
}
