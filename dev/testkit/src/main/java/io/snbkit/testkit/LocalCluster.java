package io.snbkit.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.files.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/**
 * A cluster of a test's own, which one of the scripts in {@code examples/} runs on free ports. It
 * is skipped or fails without its programs, as a {@link LocalDatabase} is.
 */
public final class LocalCluster implements AutoCloseable {
  private final ScratchFolder scratch = new ScratchFolder();
  private final String name;
  private final int port;

  private LocalCluster(String name, int ports) throws IOException {
    this.name = name;
    port = FreePorts.reserve(ports);
  }

  /** Starts three nodes with the safe settings. */
  public static LocalCluster galera() throws Exception {
    requireMariaDb();
    LocalDatabase.find("Galera", "rsync", Path.of("/usr/bin"));
    requireLibrary("Galera", "libgalera_smm.so", "galera", "galera-4");
    // A node that starves on a busy machine must not be taken for a dead one.
    return start("galera", 18, "GALERA_SUSPECT_SECONDS=60");
  }

  public static LocalCluster spider() throws Exception {
    requireMariaDb();
    requireLibrary("Spider", "ha_spider.so", "mysql/plugin", "mariadb/plugin");
    return start("spider", 7);
  }

  /** Starts a primary and a replica in the mode {@code sync}, {@code async} or {@code lagging}. */
  public static LocalCluster postgresReplica(String mode) throws Exception {
    requireLinux();
    LocalDatabase.find("PostgreSQL", "pg_ctl", Path.of("/usr/lib/postgresql"));
    return start("postgres-replica", 2, "REPLICA_MODE=" + mode);
  }

  private static void requireLinux() {
    assumeTrue(OS.LINUX.isCurrentOs(), "the scripts of the example clusters need Linux");
  }

  private static void requireMariaDb() throws IOException {
    requireLinux();
    LocalDatabase.find("MariaDB", "mariadbd", Path.of("/usr/sbin"));
  }

  private static void requireLibrary(String product, String file, String... folders) {
    boolean isThere =
        Stream.of("/usr/lib", "/usr/lib64")
            .flatMap(top -> Stream.of(folders).map(folder -> Path.of(top, folder, file)))
            .anyMatch(Files::exists);
    LocalDatabase.requireInstalled(isThere, product, file);
  }

  private static LocalCluster start(String name, int ports, String... settings) throws Exception {
    LocalCluster cluster = new LocalCluster(name, ports);
    Path folder = cluster.scratch.path;
    // Under root, the servers run as another user.
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path script = TestPaths.inCheckout("examples/%1$s/%1$s".formatted(name));
    Command.start(folder, "env", List.of(settings), script, "init", folder, cluster.port)
        .expectExit(0);
    try {
      cluster.run("start");
    } catch (Exception | AssertionError e) {
      cluster.close();
      throw e;
    }
    return cluster;
  }

  /** The project folder, for {@code --target}. */
  public Path project() {
    return scratch.path;
  }

  /** The JDBC URL of a node, counted from 0. */
  public String url(int node) {
    String scheme = name.startsWith("postgres") ? "postgresql" : "mariadb";
    return "jdbc:%s://127.0.0.1:%s/snb?user=snbkit".formatted(scheme, port + node);
  }

  /** Runs a command of the script, such as {@code kill n2}, and returns what it printed. */
  public String run(String... words) throws IOException, InterruptedException {
    return Command.start(scratch.path, scratch.path.resolve(name), List.of(words)).expectExit(0);
  }

  /** Has the script start its servers from this JVM's classes, and returns their list for gRPC. */
  public String serve() throws IOException, InterruptedException {
    Path launcher = scratch.path.resolve("snbkit");
    String java =
        Command.shortJava("-cp", System.getProperty("java.class.path"), "io.snbkit.cli.Main")
            .stream()
            .map(word -> "'" + word.toString().replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    Files.writeString(launcher, "#!/bin/sh\nexec " + java + " \"$@\"\n");
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    return Command.start(
            scratch.path, "env", "SNBKIT=" + launcher, scratch.path.resolve(name), "serve")
        .expectExit(0)
        .lines()
        .filter(line -> line.startsWith("grpc://"))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    run("remove");
    scratch.close();
  }
}
