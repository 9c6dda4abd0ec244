package io.snbkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * One way into the product, and an input that it takes. It may refuse any other, but only with an
 * {@link io.snbkit.sdk.InvalidArgumentException}.
 */
@SuppressWarnings("ArrayRecordComponent") // Parsers are never compared.
record Parser(byte[] example, Action action) {
  interface Action {
    void parse(byte[] input) throws IOException;
  }

  static Parser ofText(String example, Consumer<String> action) {
    return new Parser(example.getBytes(UTF_8), input -> action.accept(new String(input, UTF_8)));
  }

  /** The file's contents are the example, and are put back after each input. */
  static Parser ofFile(Path file, Runnable action) throws IOException {
    byte[] example = Files.readAllBytes(file);
    return new Parser(
        example,
        input -> {
          overwrite(file, input);
          try {
            action.run();
          } finally {
            overwrite(file, example);
          }
        });
  }

  /** Writes in place, since ext4 flushes a file to disk that is emptied and then written again. */
  private static void overwrite(Path file, byte[] bytes) throws IOException {
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.write(bytes);
      out.setLength(bytes.length);
    }
  }
}
