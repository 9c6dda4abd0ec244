package io.snbkit.cli.output;

import io.snbkit.files.EarlierResults;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A folder that a data set is generated into. The set is written out of sight first, so a run that
 * is cut short leaves no half of one, and a second run can tell that it makes the same files.
 */
public record DatasetOutput(Outputs outputs, Path folder) {
  /** A further file with such a name would be read as a part of a table or a stream. */
  private static final Predicate<String> PART = Pattern.compile("_[0-9]+_[0-9]+").asPredicate();

  /** Writes the data set with {@code generator}, which fills the empty folder that it is given. */
  public <T> T write(Function<Path, T> generator) {
    TextFiles.createFolder(folder);
    try {
      Path draft = Files.createTempDirectory(folder, ".snbkit-");
      try {
        T written = generator.apply(draft);
        publish(draft);
        return written;
      } finally {
        ScratchFolder.delete(draft);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
  }

  private void publish(Path draft) throws IOException {
    Set<String> changed = new TreeSet<>();
    for (Path made : Folders.children(draft)) {
      String name = String.valueOf(made.getFileName());
      Path old = folder.resolve(name);
      if (!isSame(made, old)) {
        if (Files.exists(old, LinkOption.NOFOLLOW_LINKS) && !outputs.replaces()) {
          throw new InvalidArgumentException(
              "%s already exists with other content; choose another folder, or give %s"
                  .formatted(old, Outputs.REPLACE));
        }
        changed.add(name);
      }
    }
    outputs.earlier().setAside(folder, changed::contains);
    for (String name : changed) {
      Files.move(draft.resolve(name), folder.resolve(name));
    }
  }

  private static boolean isSame(Path made, Path old) throws IOException {
    if (!Files.isDirectory(made)) {
      return Files.isRegularFile(old) && Files.mismatch(made, old) < 0;
    }
    for (Path child : Folders.children(made)) {
      if (!isSame(child, old.resolve(child.getFileName()))) {
        return false;
      }
    }
    return EarlierResults.named(old, PART).size() == EarlierResults.named(made, PART).size();
  }
}
