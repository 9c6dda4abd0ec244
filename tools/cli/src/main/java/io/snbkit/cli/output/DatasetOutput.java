package io.snbkit.cli.output;

import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A folder that a data set is written into. The set is written out of sight first, so a run that is
 * cut short leaves no half of one, and a second run can tell that it makes the same files.
 */
public record DatasetOutput(Outputs outputs, Path folder) {
  /** A further file with such a name would be read as a part of a table, a stream or a batch. */
  private static final Predicate<String> PART =
      Pattern.compile("_[0-9]+_[0-9]+|^part-[0-9]|^batch_id=").asPredicate();

  /** A disk with less room than this has made a write fail. */
  private static final long FULL_BYTES = 1 << 20;

  /** Refuses a folder that lies in an input, or whose data set would take an input's place. */
  public void requireApartFromInputs() {
    for (Path input : outputs.inputFolders()) {
      if (CommandInputs.isWithin(folder, input)) {
        throw new InvalidArgumentException(
            "the output %s is, or lies in, the input %s; choose a folder outside it"
                .formatted(folder, input));
      }
      for (String name : List.of(DatasetFolder.NETWORK, DatasetFolder.PARAMETERS)) {
        if (CommandInputs.isWithin(input, folder.resolve(name))) {
          throw new InvalidArgumentException(
              "the output %s holds the input %s; choose another folder".formatted(folder, input));
        }
      }
    }
  }

  /** Refuses to change what the folder holds under this name, unless the user has allowed it. */
  public void requireReplaceable(String name) {
    Path old = folder.resolve(name);
    if (Files.exists(old, LinkOption.NOFOLLOW_LINKS) && !outputs.replaces()) {
      throw new InvalidArgumentException(
          "%s already exists with other content; choose another folder, or give %s"
              .formatted(old, Outputs.REPLACE));
    }
  }

  /** Writes the data set with {@code generator}, which fills the empty folder that it is given. */
  public <T> T write(Function<Path, T> generator) {
    boolean isNew = Files.notExists(folder, LinkOption.NOFOLLOW_LINKS);
    TextFiles.createFolder(folder);
    try {
      Path draft = Files.createTempDirectory(folder, ".snbkit-");
      try {
        T written = generator.apply(draft);
        publish(draft);
        return written;
      } catch (InvalidArgumentException e) {
        throw isDiskFull(e) ? diskFull(e) : e;
      } finally {
        ScratchFolder.delete(draft);
        if (isNew && Folders.children(folder).isEmpty()) {
          Files.delete(folder);
        }
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
  }

  /** The system's message may be in any language, and scratch files may have been freed since. */
  private boolean isDiskFull(InvalidArgumentException failure) {
    return failure.getCause() instanceof IOException cause
        && (String.valueOf(cause.getMessage()).contains("No space left")
            || folder.toFile().getUsableSpace() < FULL_BYTES);
  }

  private InvalidArgumentException diskFull(InvalidArgumentException failure) {
    return new InvalidArgumentException(
        "the disk of %s filled up, so no data set was written; free some space, or choose a folder on another disk"
            .formatted(folder),
        failure);
  }

  private void publish(Path draft) throws IOException {
    Set<String> changed = new TreeSet<>();
    for (Path made : Folders.children(draft)) {
      String name = String.valueOf(made.getFileName());
      if (!isSame(made, folder.resolve(name))) {
        requireReplaceable(name);
        changed.add(name);
      }
    }
    outputs.earlier().setAside(folder, changed::contains);
    for (String name : changed) {
      Files.move(draft.resolve(name), folder.resolve(name));
    }
  }

  private static boolean isSame(Path made, Path old) throws IOException {
    Futures.requireNotInterrupted();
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
