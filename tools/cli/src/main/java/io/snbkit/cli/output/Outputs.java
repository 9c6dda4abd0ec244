package io.snbkit.cli.output;

import io.snbkit.files.AtomicFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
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
public final class Outputs {
  public static final String REPLACE = "--replace";

  private final CommandInputs inputs;
  private final boolean replace;
  private final Consumer<String> notices;
  private final EarlierResults earlier;
  private final Map<Path, OutputKind> claimed = new LinkedHashMap<>();

  /** The files that were emptied, each with the copy of what it held. */
  private final Map<Path, Path> copies = new LinkedHashMap<>();

  private boolean hasEmptied;

  public Outputs(CommandInputs inputs, boolean replace, Consumer<String> notices) {
    this.inputs = inputs;
    this.replace = replace;
    this.notices = notices;
    earlier = new EarlierResults(notices);
  }

  /** Adds inputs that no option names. Call this method before any claim. */
  public void protect(Collection<Path> filesAndFolders) {
    inputs.addAll(filesAndFolders);
  }

  public boolean hasEmptied() {
    return hasEmptied;
  }

  void tell(String notice) {
    notices.accept(notice);
  }

  List<Path> inputFolders() {
    return inputs.folders();
  }

  boolean replaces() {
    return replace;
  }

  /** Returns the place where this command keeps the files that it displaces. */
  public EarlierResults earlier() {
    return earlier;
  }

  /** Refuses an output that breaks the rule. It changes nothing, and comes before the work. */
  public void claim(Path file, OutputKind kind) {
    CompressedFiles.requirePlainName(file);
    if (AtomicFiles.isStream(file)) {
      return;
    }
    boolean ofItsKind = hasContent(file) && kind.matches(file);
    boolean isInput = inputs.contains(file);
    if (claimed.keySet().stream().anyMatch(other -> CommandInputs.isSameFile(other, file))
        || (isInput && !(replace && kind == OutputKind.PLAN && inputs.isPropertyFile(file)))) {
      throw new InvalidArgumentException(
          "%s is named twice, as an output and as %s; give each output a file of its own"
              .formatted(file, isInput ? "an input" : "another"));
    }
    if (!ofItsKind) {
      requireReplaceable(file, kind);
    }
    claimed.put(file, kind);
  }

  private void requireReplaceable(Path file, OutputKind kind) {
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
  public void empty(Path file) {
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
  public void emptyIfResultOf(String check, Path file, OutputKind kind) {
    if (hasContent(file)
        && Files.isReadable(file)
        && Files.isWritable(file)
        && !inputs.contains(file)
        && kind.author(file)
            .filter(author -> author.isEmpty() || author.equals(check))
            .isPresent()) {
      empty(file);
    }
  }

  /** Writes a claimed file that users edit, and keeps what it held unless that is the same. */
  public void keepIfChanged(Path file, Runnable write) {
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
        tellKept(file, copy);
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Moves a claimed file away, whatever it holds. */
  public void setAside(Path file) {
    if (hasContent(file)) {
      earlier.setAside(file);
    }
  }

  /**
   * Drops each copy that a whole run of the same check has superseded, and says where the others
   * are. A run with no verdict supersedes nothing.
   */
  public void finish(boolean reachedVerdict) {
    copies.forEach(
        (file, copy) -> {
          if (reachedVerdict && supersedes(file, copy)) {
            earlier.discard(copy);
          } else {
            tellKept(file, copy);
          }
        });
  }

  private void tellKept(Path file, Path copy) {
    tell("The earlier %s is kept as %s".formatted(file, copy));
  }

  private boolean supersedes(Path file, Path copy) {
    OutputKind kind = claimed.get(file);
    return kind != null
        && hasContent(file)
        && kind.matches(copy)
        && kind.author(copy).equals(kind.author(file));
  }

  public static boolean hasContent(Path file) {
    return !AtomicFiles.isStream(file) && Files.isRegularFile(file) && file.toFile().length() > 0;
  }
}
