package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.acid.Durability;
import io.snbkit.audit.power.DiskRequirements;
import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetPowerCutTest extends MockProjectFixture {
  @TempDir private static Path shared;

  TargetPowerCutTest() {
    super(shared);
  }

  @Slow
  @Test
  void aServerThatMayIgnoreTheDiskKeepsItsTables() {
    Optional<String> unmet = DiskRequirements.unmet();
    assumeTrue(unmet.isEmpty(), () -> "a power cut needs " + unmet.orElseThrow());
    writeData(data);
    project(FOREGROUND);
    TextFiles.write(folder.resolve("tables"), "");
    Dataset dataset = Dataset.open(data);

    try (ScratchDisk disk = ScratchDisk.mount(folder.resolve("disk"), 64 << 20, warning -> {})) {
      TargetPowerCut cut =
          new TargetPowerCut(
              Durability.of(dataset),
              dataset,
              disk,
              Duration.ofMinutes(2),
              folder,
              line -> {},
              Progress.NONE);

      assertThatThrownBy(() -> cut.run(target(), ReferenceRoute.HTTP))
          .hasMessageContaining("is in the way");
    }
    assertThat(MockServerProvider.pid(folder)).isEmpty();
  }

  @Test
  void filesThatAreNotWhereTheUrlSeemsToSayAreNotCopied() {
    TextFiles.write(folder.resolve("a b.db"), "");
    LocalFiles files = LocalFiles.of("jdbc:sqlite:file:" + folder + "/a%20b.db").orElseThrow();

    assertThatThrownBy(() -> files.copyTo(shared)).isInstanceOf(IOException.class);
  }
}
