package io.snbkit.testcontainers;

import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.testcontainers.images.builder.ImageFromDockerfile;
import org.testcontainers.utility.MountableFile;

/**
 * Builds the server's image when a container first needs it. The variables {@code
 * SNBKIT_BUILDER_IMAGE} and {@code SNBKIT_RUNTIME_IMAGE} choose other base images than Temurin's.
 */
public final class SnbImage {
  private static final String DISTRIBUTION = "io/snbkit/distribution";
  private static final String JRE = "docker.io/library/eclipse-temurin:17-jre";

  private static @Nullable ImageFromDockerfile packaged;

  private SnbImage() {}

  /**
   * From the jar of {@code snbkit-distribution}, which this module brings. It is built once a JVM.
   */
  static synchronized ImageFromDockerfile fromClassPath() {
    if (packaged == null) {
      if (SnbImage.class.getClassLoader().getResource(DISTRIBUTION + "/Dockerfile") == null) {
        throw new InvalidArgumentException(
            "the packaged io.snbkit:snbkit-distribution is not on the class path; add it, or give"
                + " the container an image");
      }
      packaged = from(Path.of(MountableFile.forClasspathResource(DISTRIBUTION).getResolvedPath()));
    }
    return packaged;
  }

  /** From a checkout of snbkit, or from an unpacked archive. */
  public static ImageFromDockerfile from(Path folder) {
    if (!Files.exists(folder.resolve("docker/entrypoint"))) {
      throw new InvalidArgumentException(
          folder
              + " is neither a checkout of snbkit nor an unpacked archive; name the folder that"
              + " holds its Dockerfile");
    }
    String runtime = variable("SNBKIT_RUNTIME_IMAGE").orElse(JRE);
    // Only sources need a compiler, and so a second image.
    String builder =
        Files.exists(folder.resolve("pom.xml"))
            ? variable("SNBKIT_BUILDER_IMAGE").orElse(JRE.replace("-jre", "-jdk"))
            : runtime;
    return new ImageFromDockerfile()
        .withBuildArg("BUILDER_IMAGE", builder)
        .withBuildArg("RUNTIME_IMAGE", runtime)
        .withDockerfile(folder.toAbsolutePath().normalize().resolve("Dockerfile"));
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }
}
