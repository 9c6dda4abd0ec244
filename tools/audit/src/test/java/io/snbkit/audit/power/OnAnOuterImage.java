package io.snbkit.audit.power;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Puts every folder of a test on an outer image, so a broken guard could stop only that. */
abstract class OnAnOuterImage {
  private static final long OUTER_BYTES = 512 << 20;
  private static final long BYTES = 64 << 20;

  final List<String> warnings = new ArrayList<>();
  ScratchDisk outer;
  Path folder;

  @BeforeEach
  void mountTheOuterImage(@TempDir Path temporary) throws IOException {
    Optional<String> unmet = DiskRequirements.unmet();
    assumeTrue(unmet.isEmpty(), () -> "a power cut needs " + unmet.orElseThrow());
    outer = ScratchDisk.mount(temporary.resolve("outer"), OUTER_BYTES, temporary, warnings::add);
    assertThat(deviceOf(outer.folder())).isNotEqualTo(deviceOf(temporary));
    folder = outer.folder().resolve("a disk");
  }

  @AfterEach
  void theOuterImageStillWorks() throws IOException {
    if (outer != null) {
      try (ScratchDisk unused = outer) {
        assertWorks(outer.folder());
      }
    }
  }

  ScratchDisk mount(Path at) {
    return ScratchDisk.mount(at, BYTES, outer.folder(), warnings::add);
  }

  static Object deviceOf(Path file) throws IOException {
    return Files.getAttribute(file, "unix:dev");
  }

  static void assertWorks(Path place) throws IOException {
    assertThat(Files.writeString(place.resolve("alive"), "yes", CREATE, SYNC)).hasContent("yes");
  }
}
