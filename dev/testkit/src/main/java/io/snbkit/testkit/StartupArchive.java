package io.snbkit.testkit;

import io.snbkit.dataset.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The command's classes, ready to be mapped. That nearly halves the cost of each of its starts. */
final class StartupArchive {
  private StartupArchive() {}

  /** Makes it once for each build of the jar. */
  static synchronized Path of(Path jar) throws IOException, InterruptedException {
    Path archive = jar.resolveSibling("startup-" + jar.toFile().lastModified() + ".jsa");
    if (!Files.exists(archive)) {
      Path folder = Files.createTempDirectory(jar.getParent(), "startup");
      new Scenario().chain(1, 2).write(folder, Layout.COMPOSITE, true);
      Files.writeString(folder.resolve("v.csv"), "{\"personIdSQ3\":3}|[]\n");
      Command.start(
              folder,
              Command.shortJava("-XX:ArchiveClassesAtExit=classes.jsa", "-jar", jar),
              List.of("validate --data . --params v.csv --via grpc".split(" ")))
          .expectExit(0);
      Files.move(folder.resolve("classes.jsa"), archive, StandardCopyOption.ATOMIC_MOVE);
    }
    return archive;
  }
}
