package io.snbkit.queries.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an operation's record cannot say, as written in a text file among the resources.
 *
 * <p>Each kind of operation has a file, with a paragraph for each operation. A paragraph is the
 * operation's name and then lines of {@code key: text}, which indented lines continue.
 */
public record OperationProse(List<Entry> entries) {
  /** The words of a key are its kind and, for a parameter or a column, what it describes. */
  public record Entry(List<String> key, String text) {}

  private static final OperationProse SHARED =
      parse(read(OperationProse.class, "shared-notes").lines());

  static OperationProse of(OperationType type) {
    return of(OperationProse.class, EnumNames.id(type.kind()), type.name());
  }

  /** Reads the paragraph of this name from the file {@code FILE.txt} beside a class. */
  public static OperationProse of(Class<?> beside, String file, String name) {
    return Stream.of(read(beside, file).split("\n\n"))
        .filter(paragraph -> paragraph.startsWith(name + "\n"))
        .map(paragraph -> parse(paragraph.lines().skip(1)))
        .findFirst()
        .orElseThrow();
  }

  /** Returns a note that holds for several operations. */
  static String sharedNote(String name) {
    return SHARED.text(name).orElseThrow(() -> new IllegalStateException("no note " + name));
  }

  public Optional<String> text(String... key) {
    return entries.stream()
        .filter(entry -> entry.key.equals(List.of(key)))
        .map(Entry::text)
        .findFirst();
  }

  public Stream<Entry> ofKind(String kind) {
    return entries.stream().filter(entry -> entry.key.get(0).equals(kind));
  }

  private static OperationProse parse(Stream<String> lines) {
    return new OperationProse(
        lines
            .map(line -> line.split(": ", 2))
            .map(parts -> new Entry(List.of(parts[0].split(" ", 3)), parts[1]))
            .toList());
  }

  private static String read(Class<?> beside, String name) {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name + ".txt"))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r", "").replaceAll("\n +", " ");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
