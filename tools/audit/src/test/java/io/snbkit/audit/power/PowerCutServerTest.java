package io.snbkit.audit.power;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.DurabilityResult.Power;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class PowerCutServerTest extends OnAnOuterImage {
  private static Dataset data;

  @TempDir Path journals;

  @BeforeAll
  static void generate(@TempDir Path files) {
    Generator.SAMPLE.write(files, Progress.NONE);
    data = Dataset.open(files);
  }

  private DurabilityResult cut(int rounds, Path log, Consumer<LoggingServer> flaw) {
    try (ScratchDisk disk = mount(folder)) {
      LoggingServer commands = new LoggingServer(data, log);
      flaw.accept(commands);
      DiskServer server = new DiskServer(commands, List.of(), disk, Duration.ofMinutes(5));
      DurabilityResult result =
          Durability.of(data)
              .rounds(rounds)
              .updates(400)
              .crash(new PowerCutServer(server, server::start), journals, Progress.NONE);
      // The last kill command must have been able to read a pid file.
      assertWorks(disk.folder());
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DurabilityResult cut(Consumer<LoggingServer> flaw) {
    return cut(1, folder.resolve("log"), flaw);
  }

  @Test
  void aServerThatSyncsPasses() {
    DurabilityResult result = cut(2, folder.resolve("log"), server -> {});

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
    assertThat(result.conditions().power()).isEqualTo(Power.CUT);
  }

  @Test
  void aServerThatACutRuinsHasLostEverything() {
    DurabilityResult result =
        cut(
            server -> {
              server.syncs = false;
              server.needsItsWholeLog = true;
            });

    assertThat(result.total().lost()).isPositive().isEqualTo(result.total().acknowledged());
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("its log is damaged"));
    assertThat(result.conditions().power()).isEqualTo(Power.CUT);
  }

  @Test
  void aServerThatDoesNotStartOnAFullDiskIsNotBlamed() {
    DurabilityResult result =
        cut(
            server -> {
              TextFiles.write(folder.resolve("filler"), "x".repeat(30 << 20));
              server.syncs = false;
              server.needsItsWholeLog = true;
            });

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains("the scratch disk is full"));
  }

  @Test
  void aServerThatIgnoresAFailedSyncFails() {
    assertThat(cut(server -> server.ignoresErrors = true).verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void aServerWithOnlyItsLogOnTheDiskGetsNoPass() {
    DurabilityResult result =
        cut(
            server -> {
              server.syncs = false;
              server.keepsDataElsewhere = true;
            });

    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains("without a sync of the disk"));
    assertThat(result.conditions().power()).isEqualTo(Power.CUT_UNPROVEN);
  }

  @Test
  void aServerThatLeavesTheDiskAloneGetsNoPass() {
    DurabilityResult result = cut(1, outer.folder().resolve("log"), server -> server.syncs = false);

    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains("wrote nothing to the disk"));
    assertThat(result.conditions().power()).isEqualTo(Power.CUT_UNPROVEN);
  }
}
