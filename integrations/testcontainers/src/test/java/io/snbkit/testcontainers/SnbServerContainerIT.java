package io.snbkit.testcontainers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.InspectContainerResponse;
import com.github.dockerjava.api.model.Bind;
import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Crashable;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.Model;
import io.snbkit.acid.Tier;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scrape;
import io.snbkit.validation.Recorder;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.ContainerLaunchException;

class SnbServerContainerIT extends ClosingTest {
  private static final long MEMORY = 512 << 20;

  @TempDir static Path folder;
  private static Path data;
  private static DockerClient engine;

  @BeforeAll
  static void requireAnEngine() {
    assumeTrue(
        Boolean.getBoolean("snbkit.requireServers")
            || DockerClientFactory.instance().isDockerAvailable(),
        "a container engine is missing");
    engine = DockerClientFactory.instance().client();
    data = folder.resolve("my data");
    new Generator(150, 7, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
  }

  /** The tests are short, and so are their servers' lives. */
  private SnbServerContainer container() {
    String built = System.getProperty("snbkit.image");
    SnbServerContainer server =
        built == null ? new SnbServerContainer() : new SnbServerContainer(built);
    return closing(server.withEnv("SNBKIT_JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
  }

  private static InspectContainerResponse.ContainerState state(SnbServerContainer server) {
    return engine.inspectContainerCmd(server.getContainerId()).exec().getState();
  }

  @Test
  void validationAndAcidPassOverBothConnectors() {
    Path answers = folder.resolve("answers.csv");
    try (Backend reference = Backends.open("embedded:" + data)) {
      Recorder.of(Dataset.open(data)).count(600).record(reference, answers, Progress.NONE);
    }
    SnbServerContainer server =
        container()
            .withDataset(data)
            .withIsolation(Isolation.SNAPSHOT)
            .withOptions("--allow-reset");
    server.start();
    for (String url : List.of(server.getHttpUrl(), server.getGrpcUrl())) {
      Backend remote = closing(Backends.open(url));
      assertThat(Validator.of(answers).run(remote, Progress.NONE).verdict())
          .isEqualTo(Verdict.PASS);
      // The schedules tell the level. Compose and examples/ run the other tiers in a container.
      AcidResult acid = AcidSuite.DEFAULT.only(Set.of(Tier.SCHEDULES)).run(remote, Progress.NONE);
      assertThat(acid.verdict()).isEqualTo(Verdict.PASS);
      assertThat(acid.allowedModels())
          .contains(Model.SNAPSHOT_ISOLATION)
          .doesNotContain(Model.SERIALIZABLE);
      Providers.ability(url, Map.of(), Resettable.class, "reset").reset(url, Map.of());
    }
  }

  /** Each start is a new container, so that only the volume can have kept anything. */
  private DurabilityResult crash(Supplier<String> volume) throws IOException {
    Crashable crashable =
        new Crashable() {
          private SnbServerContainer server;
          private String url;

          @Override
          public void start() {
            Bind store = Bind.parse(volume.get() + ":/store");
            server =
                container()
                    .withDataset(data)
                    .withCreateContainerCmdModifier(
                        create -> create.getHostConfig().withBinds(store));
            server.start();
            url = server.getGrpcUrl();
          }

          @Override
          public Backend connect() {
            return Backends.open(url);
          }

          @Override
          public void kill() {
            if (server.isRunning()) {
              engine.killContainerCmd(server.getContainerId()).withSignal("KILL").exec();
              Patience.eventually(() -> assertThat(server.isRunning()).isFalse());
            }
          }
        };
    return Durability.of(Dataset.open(data))
        .updates(300)
        .killInRecovery(false)
        .crash(crashable, Files.createTempDirectory(folder, "crash"), Progress.NONE);
  }

  private String newVolume() {
    String name = engine.createVolumeCmd().exec().getName();
    closing(() -> engine.removeVolumeCmd(name).exec());
    return name;
  }

  @Test
  void aKilledContainerLosesNothingOnItsVolume() throws IOException {
    String volume = newVolume();
    DurabilityResult result = crash(() -> volume);
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.total().verified()).isPositive().isEqualTo(result.total().acknowledged());
  }

  @Test
  void aVolumeIsServedWithoutTheDataSetThatFilledIt() {
    Bind store = Bind.parse(newVolume() + ":/store");
    List<String> graphs = new ArrayList<>();
    for (SnbServerContainer server : List.of(container().withDataset(data), container())) {
      server.withCreateContainerCmdModifier(create -> create.getHostConfig().withBinds(store));
      server.start();
      graphs.add(server.getClient().info().dataset());
      server.stop();
    }
    assertThat(graphs.get(1)).isNotEmpty().isEqualTo(graphs.get(0));
  }

  @Test
  void andOnAnotherVolumeTheCheckFails() throws IOException {
    assertThat(crash(this::newVolume).verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void theImageServesTheSampleAsNobodyWithinItsMemoryAndStopsCleanly() throws Exception {
    SnbServerContainer server =
        container()
            .withCreateContainerCmdModifier(create -> create.getHostConfig().withMemory(MEMORY));
    server.start();

    assertThat(server.getClient().personFriends(10995116277761L)).isNotEmpty();
    assertThat(server.execInContainer("id", "-u").getStdout().strip()).isEqualTo("10001");
    assertThat(server.execInContainer("/opt/snbkit/docker/health").getExitCode()).isZero();
    assertThat(Scrape.value(server.getHttpUrl(), "jvm_memory_max_bytes{area=\"heap\"}"))
        .isBetween(0.65 * MEMORY, 0.75 * MEMORY);
    engine.stopContainerCmd(server.getContainerId()).withTimeout(60).exec();
    assertThat(state(server).getExitCodeLong()).isZero();
    assertThat(server.getLogs()).endsWith("stopped\n");
  }

  @Test
  void withoutATokenOrTheFlagTheImageRefusesToStart() {
    SnbServerContainer server =
        container().withCreateContainerCmdModifier(create -> create.withCmd("serve"));
    assertThatThrownBy(server::start)
        .isInstanceOf(ContainerLaunchException.class)
        .hasStackTraceContaining("0.0.0.0 is not loopback");
  }
}
