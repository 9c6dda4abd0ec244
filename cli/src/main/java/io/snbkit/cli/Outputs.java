package io.snbkit.cli;

import io.snbkit.dataset.internal.AtomicFiles;
import io.snbkit.dataset.internal.EarlierResults;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The rule for every file that a command line names as an output.
 *
 * <ul>
 *   <li>A new file, an empty file, a stream and an earlier output of the same kind may be written.
 *   <li>Any other file needs {@code --replace}, and is even then kept under {@code earlier/}.
 *   <li>An input is never written, except a property file by a plan with {@code --replace}.
 * </ul>
 */
final class Outputs {
  static final String REPLACE = "--replace";

  private final CommandInputs inputs;
  private final boolean replace;
  private final Consumer<String> notices;
  private final EarlierResults earlier;
  private final Map<Path, OutputKind> claimed = new LinkedHashMap<>();

  /** The files that were emptied, each with the copy of what it held. */
  private final Map<Path, Path> copies = new LinkedHashMap<>();

  private boolean hasEmptied;

  Outputs(CommandInputs inputs, boolean replace, Consumer<String> notices) {
    this.inputs = inputs;
    this.replace = replace;
    this.notices = notices;
    earlier = new EarlierResults(notices);
  }

  /** Takes the files that are named elsewhere than in an option. Call it before any claim. */
  void protect(Collection<Path> filesAndFolders) {
    inputs.addAll(filesAndFolders);
  }

  boolean hasEmptied() {
    return hasEmptied;
  }

  void tell(String notice) {
    notices.accept(notice);
  }

  boolean replaces() {
    return replace;
  }

  /** Where this command keeps what it displaces. */
  EarlierResults earlier() {
    return earlier;
  }

  /** Refuses an output that breaks the rule. It changes nothing, and comes before the work. */
  void claim(Path file, OutputKind kind) {
    PackedFiles.requirePlainName(file);
    if (AtomicFiles.isStream(file)) {
      return;
    }
    boolean ofItsKind = hasContent(file) && kind.matches(file);
    boolean isInput = inputs.names(file);
    if (claimed.keySet().stream().anyMatch(other -> CommandInputs.same(other, file))
        || (isInput && !(replace && kind == OutputKind.PLAN && inputs.isPropertyFile(file)))) {
      throw new InvalidArgumentException(
          "%s is named twice, as an output and as %s; give each output a file of its own"
              .formatted(file, isInput ? "an input" : "another"));
    }
    if (!ofItsKind) {
      requireNotForeign(file, kind);
    }
    claimed.put(file, kind);
  }

  private void requireNotForeign(Path file, OutputKind kind) {
    if (Files.isDirectory(file)) {
      throw new InvalidArgumentException(
          "cannot write %s, which is a folder; name a file".formatted(file));
    }
    Optional<Path> folder = inputs.folderThatHolds(file);
    if (folder.isPresent()) {
      throw new InvalidArgumentException(
          "%s is part of the input %s; write to another file".formatted(file, folder.get()));
    }
    if (hasContent(file) && !replace) {
      throw new InvalidArgumentException(
          "%s already exists, and is not %s; name another file, or give %s"
              .formatted(file, kind.description, REPLACE));
    }
  }

  /**
   * Empties a claimed file that is to hold a verdict. A wrong path then costs no run, and an
   * earlier verdict cannot be taken for this run's. A copy keeps the content until {@link #finish}.
   */
  void empty(Path file) {
    hasEmptied = true;
    if (AtomicFiles.isStream(file)) {
      return;
    }
    if (hasContent(file)) {
      copies.put(file, earlier.copy(file));
    }
    TextFiles.write(file, "");
  }

  /** Empties an earlier result of this check, for a command that failed before its claims. */
  void emptyIfResultOf(String check, Path file, OutputKind kind) {
    if (hasContent(file)
        && Files.isReadable(file)
        && Files.isWritable(file)
        && !inputs.names(file)
        && kind.author(file)
            .filter(author -> author.isEmpty() || author.equals(check))
            .isPresent()) {
      empty(file);
    }
  }

  /** Writes a claimed file that users edit, and keeps what it held unless that is the same. */
  void keepIfChanged(Path file, Runnable write) {
    if (!hasContent(file)) {
      write.run();
      return;
    }
    Path copy = earlier.copy(file);
    write.run();
    try {
      if (Files.mismatch(copy, file) < 0) {
        earlier.discard(copy);
      } else {
        notices.accept("The earlier %s is kept as %s".formatted(file, copy));
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Moves a claimed file away, whatever it holds. */
  void setAside(Path file) {
    if (hasContent(file)) {
      earlier.setAside(file);
    }
  }

  /**
   * Drops each copy that a whole run of the same check has superseded, and says where the others
   * are. A run with no verdict supersedes nothing.
   */
  void finish(boolean reachedVerdict) {
    copies.forEach(
        (file, copy) -> {
          if (reachedVerdict && supersedes(file, copy)) {
            earlier.discard(copy);
          } else {
            notices.accept("The earlier %s is kept as %s".formatted(file, copy));
          }
        });
  }

  private boolean supersedes(Path file, Path copy) {
    OutputKind kind = claimed.get(file);
    return kind != null
        && hasContent(file)
        && kind.matches(copy)
        && kind.author(copy).equals(kind.author(file));
  }

  static boolean hasContent(Path file) {
    return !AtomicFiles.isStream(file) && Files.isRegularFile(file) && file.toFile().length() > 0;
  }
}
