package io.snbkit.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Jazzer's entry. An input's first byte chooses a parser of the target, which gets the rest. */
public final class Fuzzer {
  private static List<Parser> parsers = List.of();

  private Fuzzer() {}

  /** Adds the examples of the named target to {@code corpus} in the current folder. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    // Any other connection is a finding.
    BugDetectors.allowNetworkConnections(HttpReplies::listensAt);
    Path files = Path.of("files");
    ScratchFolder.delete(files);
    parsers = Target.named(arguments[0]).parsers(Files.createDirectories(files));
    for (int i = 0; i < parsers.size(); i++) {
      byte[] example = parsers.get(i).example();
      // Jazzer instruments classes as they load, which must not count as an input's time.
      parsers.get(i).action().parse(example);
      Files.write(
          Path.of("corpus", "example-" + i),
          ByteBuffer.allocate(1 + example.length).put((byte) i).put(example).array());
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length == 0) {
      return;
    }
    try {
      parsers
          .get(Byte.toUnsignedInt(input[0]) % parsers.size())
          .action()
          .parse(Arrays.copyOfRange(input, 1, input.length));
    } catch (InvalidArgumentException refusal) {
      // A refusal of the input is the only right way to fail.
    }
  }
}
