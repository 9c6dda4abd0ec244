package io.snbkit.dataset.layout;

import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the scale factor with which LDBC labels the parts of a data set, such as {@code 0.1}. */
public final class NamedScaleFactor {
  private static final Pattern IN_NAME = Pattern.compile("(?<![a-z])sf([0-9]+(\\.[0-9]+)?)");
  private static final Pattern IN_SETTINGS =
      Pattern.compile("(?m)^[\\w.]*scaleFactor *[:=] *snb\\.interactive\\.([0-9.]+)");

  /** LDBC packs Datagen's settings with each graph and each set of streams. */
  private static final String SETTINGS = "params.ini";

  private NamedScaleFactor() {}

  /** A link or a renamed folder still shows it by its target's name, or by Datagen's settings. */
  public static Optional<String> of(Path path) {
    return first(IN_NAME, Folders.name(path))
        .or(() -> first(IN_NAME, Folders.name(Folders.real(path))))
        .or(() -> inSettings(path.resolve(SETTINGS)));
  }

  /** What has no label could be of any scale factor. */
  static boolean allows(Optional<String> scaleFactor, Path path) {
    return scaleFactor.isEmpty() || of(path).map(scaleFactor.get()::equals).orElse(true);
  }

  private static Optional<String> inSettings(Path file) {
    try {
      return Files.isRegularFile(file)
          ? first(IN_SETTINGS, TextFiles.read(file))
          : Optional.empty();
    } catch (InvalidArgumentException e) {
      // Nothing else needs this file, so a damaged one must not stop a command.
      return Optional.empty();
    }
  }

  private static Optional<String> first(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(found -> found.group(1)).findFirst();
  }
}
