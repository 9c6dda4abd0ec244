package io.snbkit.testcontainers;

import io.snbkit.dataset.Dataset;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.MountableFile;

/**
 * The reference server on a durable store, by default with the sample data set.
 *
 * <p>Exposed ports: 10000 for HTTP, and 21021 for gRPC.
 */
public class SnbServerContainer extends GenericContainer<SnbServerContainer> {
  private static final String DATA = "/dataset";
  private static final int READABLE_BY_ALL = 0755;
  private static final Duration LOAD_TIME = Duration.ofMinutes(10);

  private final List<String> options = new ArrayList<>(List.of("serve", "--allow-unauthenticated"));
  private @Nullable Isolation isolation;
  private @Nullable SnbClient client;

  /** Builds its image from the snbkit-distribution jar on the class path, once in each JVM. */
  public SnbServerContainer() {
    this(SnbImage.fromClassPath());
  }

  /** Builds its image, as from {@link SnbImage#from}. */
  public SnbServerContainer(Future<String> image) {
    super(image);
    setDefaults();
  }

  /** Uses an image that snbkit's {@code Dockerfile} has made. */
  public SnbServerContainer(DockerImageName image) {
    super(image);
    setDefaults();
  }

  /** Uses an image that snbkit's {@code Dockerfile} has made. */
  public SnbServerContainer(String image) {
    this(DockerImageName.parse(image));
  }

  private void setDefaults() {
    addExposedPorts(Endpoint.HTTP_PORT, Endpoint.GRPC_PORT);
    setWaitStrategy(new ReadyLine().withStartupTimeout(LOAD_TIME));
  }

  /** Serves this data set in place of the sample. It is copied, so the engine may be remote. */
  public SnbServerContainer withDataset(Path folder) {
    Path network = Dataset.open(folder).folder();
    if (!options.contains(DATA)) {
      withOptions("--data", DATA);
    }
    return withCopyFileToContainer(MountableFile.forHostPath(network, READABLE_BY_ALL), DATA);
  }

  /** Offers only this setting, which the ACID suite then tests by default. */
  public SnbServerContainer withIsolation(Isolation setting) {
    isolation = setting;
    return self();
  }

  /** Adds options of {@code snbkit serve}, such as {@code --allow-reset}. */
  public SnbServerContainer withOptions(String... more) {
    options.addAll(List.of(more));
    return self();
  }

  @Override
  protected void configure() {
    List<String> command = new ArrayList<>(options);
    if (isolation != null) {
      command.add("--isolation=" + EnumNames.id(isolation));
    }
    setCommand(command.toArray(String[]::new));
  }

  public String getHttpUrl() {
    return "http://" + getHost() + ":" + getMappedPort(Endpoint.HTTP_PORT);
  }

  public String getGrpcUrl() {
    return "grpc://" + getHost() + ":" + getMappedPort(Endpoint.GRPC_PORT);
  }

  /**
   * Over HTTP, with the container's {@code SNBKIT_TOKEN} if it has one. It closes with the
   * container.
   */
  public synchronized SnbClient getClient() {
    if (client == null) {
      String token = getEnvMap().getOrDefault("SNBKIT_TOKEN", "");
      client = SnbClient.connect(getHttpUrl(), Map.of(Token.SETTING, token));
    }
    return client;
  }

  @Override
  public synchronized void stop() {
    if (client != null) {
      client.close();
      client = null;
    }
    super.stop();
  }
}
