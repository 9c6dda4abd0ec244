package io.snbkit.dataset.layout;

import io.snbkit.files.Folders;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the folders that go with a graph. LDBC publishes the graph, the streams and the parameters
 * as three archives, each with the scale factor in its name.
 */
final class CompanionFolders {
  private static final Pattern SCALE_FACTOR = Pattern.compile("(?<![a-z])sf[0-9]+(\\.[0-9]+)?");

  private final List<Path> homes = new ArrayList<>();
  private final Optional<String> scaleFactor;

  CompanionFolders(Path network) {
    homes.add(network.toAbsolutePath().normalize());
    // An archive is often unpacked into a folder of its own name.
    for (Path above = homes.get(0).getParent(); above != null; above = above.getParent()) {
      homes.add(above);
      if (!Folders.name(above).startsWith(DatasetFolder.NETWORK)) {
        break;
      }
    }
    scaleFactor =
        homes.stream()
            .filter(home -> Folders.name(home).startsWith(DatasetFolder.NETWORK))
            .flatMap(home -> scaleFactor(home).stream())
            .findFirst();
  }

  /** Finds the nearest wanted folder that has such a name, or lies directly in one that has. */
  Optional<Path> find(String name, Predicate<Path> wanted) {
    for (Path home : homes) {
      List<Path> found =
          named(home, name)
              .filter(Files::isDirectory)
              .flatMap(
                  folder ->
                      wanted.test(folder)
                          ? Stream.of(folder)
                          : Folders.searchable(folder).filter(this::fitsScaleFactor).filter(wanted))
              .toList();
      if (found.size() > 1) {
        throw new InvalidArgumentException(
            "several folders could go with %s, %s; move all but one of them away"
                .formatted(homes.get(0), found));
      }
      if (found.size() == 1) {
        return Optional.of(found.get(0));
      }
    }
    return Optional.empty();
  }

  /** Lists the files and folders of such a name, the nearest first. */
  Stream<Path> named(String name) {
    return homes.stream().flatMap(home -> named(home, name));
  }

  private Stream<Path> named(Path home, String name) {
    return Stream.of(home)
        .filter(Files::isReadable)
        .flatMap(folder -> Folders.children(folder).stream())
        .filter(child -> Folders.name(child).matches(name) && fitsScaleFactor(child));
  }

  private boolean fitsScaleFactor(Path other) {
    return scaleFactor.isEmpty()
        || scaleFactor(other).isEmpty()
        || scaleFactor(other).equals(scaleFactor);
  }

  private static Optional<String> scaleFactor(Path path) {
    return SCALE_FACTOR.matcher(Folders.name(path)).results().map(m -> m.group()).findFirst();
  }
}
