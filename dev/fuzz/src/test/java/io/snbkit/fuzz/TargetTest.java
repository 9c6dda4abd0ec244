package io.snbkit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TargetTest {
  /** A run from examples that are refused would get nowhere, and find nothing. */
  @ParameterizedTest
  @EnumSource
  void everyExampleIsTaken(Target target, @TempDir Path folder) throws IOException {
    List<Parser> parsers = target.parsers(folder);

    assertThat(parsers).hasSizeBetween(1, 1 << Byte.SIZE);
    for (Parser parser : parsers) {
      assertThatCode(() -> parser.action().parse(parser.example())).doesNotThrowAnyException();
    }
  }
}
