package io.snbkit.queries;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import java.nio.file.Path;
import java.util.List;

/** Writes a project for a test. */
public record ProjectFolder(Path path) {
  public ProjectFolder with(String name, String text) {
    Path file = path.resolve(name);
    TextFiles.createFolder(file.getParent());
    TextFiles.write(file, text);
    return this;
  }

  public String target() {
    return path.toString();
  }

  public Backend open() {
    return Backends.open(target());
  }

  public List<String> lines(String name) {
    return TextFiles.read(path.resolve(name)).lines().toList();
  }
}
