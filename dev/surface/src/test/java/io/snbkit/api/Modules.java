package io.snbkit.api;

import static java.util.stream.Collectors.toMap;

import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The shipped modules and their sources. They are found in the tree, so that none is missed. */
final class Modules {
  private static final Pattern SOURCE =
      Pattern.compile("(?!dev/)([^/]+(?:/[^/]+)?)/src/main/java/(io/snbkit/.*)/([\\w-]+)\\.java");

  /** A source file of a shipped module, which is named by its folder. */
  record Source(String module, String packageName, String simpleName, Path file) {
    String className() {
      return packageName + "." + simpleName;
    }
  }

  static final List<Source> SOURCES = sources();

  /** Each package's module. Building it fails if two modules have the same package. */
  static final Map<String, String> OWNERS =
      SOURCES.stream()
          .map(source -> Map.entry(source.packageName(), source.module()))
          .distinct()
          .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

  private Modules() {}

  private static List<Source> sources() {
    Path checkout = TestPaths.inCheckout("");
    // Other modules are being built meanwhile, so the search keeps out of their target folders.
    return folders(checkout)
        .flatMap(folder -> Stream.concat(Stream.of(folder), folders(folder)))
        .map(folder -> folder.resolve("src/main/java"))
        .filter(Files::isDirectory)
        .flatMap(folder -> walk(folder, Integer.MAX_VALUE))
        .flatMap(
            file -> {
              Matcher path = SOURCE.matcher(checkout.toUri().relativize(file.toUri()).getPath());
              return path.matches()
                  ? Stream.of(
                      new Source(
                          path.group(1), path.group(2).replace('/', '.'), path.group(3), file))
                  : Stream.empty();
            })
        .toList();
  }

  private static Stream<Path> folders(Path parent) {
    return walk(parent, 1).skip(1).filter(Files::isDirectory);
  }

  private static Stream<Path> walk(Path folder, int depth) {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files.toList().stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
