package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.audit.power.DiskRequirements;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FreePorts;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class PowerLossTest {
  @TempDir Path folder;
  private Path disk;

  @BeforeEach
  void generate() {
    disk = folder.resolve("disk");
    Run.of("generate", "--out", folder.resolve("data")).expect(0);
  }

  private Run cut(Object... more) {
    Path data = folder.resolve("data");
    Stream<Object> usual =
        Stream.of("durability", "--data", data, "--power-loss", disk, "--updates", 300);
    return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private static void requirePower() {
    Optional<String> unmet = DiskRequirements.unmet();
    assumeTrue(unmet.isEmpty(), () -> "a power cut needs " + unmet.orElseThrow());
  }

  private void assertTestedSyncing(Path result) throws IOException {
    JsonNode json = new ObjectMapper().readTree(result.toFile());
    assertThat(json.get("failure").asText()).isEqualTo("power-loss");
    assertThat(json.get("syncTested").asBoolean()).isTrue();
    assertThat(disk).doesNotExist();
  }

  @Test
  void theStoreSurvivesACut() throws IOException {
    requirePower();
    Path result = folder.resolve("result.json");

    assertThat(cut("--json", result).expect(0).out()).contains("syncing was tested");

    assertTestedSyncing(result);
  }

  @Test
  void aServerThatDoesNotSyncFails() throws IOException {
    requirePower();
    Path result = folder.resolve("result.json");
    int port = FreePorts.reserve();
    String java =
        Command.shortJava("-cp", System.getProperty("java.class.path"), Main.class.getName())
            .stream()
            .map(word -> "'" + word + "'")
            .collect(Collectors.joining(" "));
    String start =
        "%s serve --store \"$SNBKIT_DISK/store\" --no-sync --http-port %s --grpc-port 0"
            .formatted(java, port);

    Run run = cut("--json", result, "--start", start, "--target", "http://127.0.0.1:" + port);

    assertThat(run.expect(1).out()).contains("acknowledged, but absent");
    assertTestedSyncing(result);
  }

  @Test
  void whatWouldMissTheDiskOrBeLostWithItIsRefused() throws IOException {
    requirePower();
    Path store = folder.resolve("store");

    assertThat(cut("--target", "embedded:" + store).expect(2).err()).contains("is not on the");
    assertThat(cut("--out", disk.resolve("out")).expect(2).err()).contains("is thrown away");

    assertThat(store).doesNotExist();
    assertThat(disk).doesNotExist();
  }

  @Test
  void aFolderWithFilesStaysAsItIs() throws IOException {
    Path file = Files.writeString(Files.createDirectory(disk).resolve("file"), "mine");

    assertThat(cut().expect(2).err()).contains(DiskRequirements.unmet().orElse("holds files"));

    assertThat(file).hasContent("mine");
  }
}
