package io.snbkit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.files.ScratchFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A database server of a test's own, on loopback, in a scratch folder. Without the server's
 * programs the test is skipped by name or, with {@code -Dsnbkit.requireServers}, fails.
 */
public final class LocalDatabase implements AutoCloseable {
  /** The password of the user {@code snbkit}. */
  public static final String PASSWORD = "not-a-secret";

  private static final boolean ROOT = System.getProperty("user.name").equals("root");

  private final ScratchFolder scratch = new ScratchFolder();
  private final int port;
  private final String scheme;
  private AutoCloseable start = () -> {};
  private AutoCloseable stop = () -> {};
  private String foregroundCommand = "";

  private LocalDatabase(String scheme) throws IOException {
    this.scheme = scheme;
    port = FreePorts.reserve();
  }

  public static LocalDatabase postgres() throws Exception {
    return postgres("scram-sha-256");
  }

  /** With this method of {@code pg_hba.conf} for every login. */
  public static LocalDatabase postgres(String authentication) throws Exception {
    Path bin = find("PostgreSQL", "pg_ctl", Path.of("/usr/lib/postgresql")).getParent();
    LocalDatabase server = new LocalDatabase("postgresql");
    Path folder = server.scratch.path;
    Files.writeString(folder.resolve("password"), PASSWORD);
    // PostgreSQL refuses to run as root.
    List<String> user =
        ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of();
    if (ROOT) {
      Command.start(folder, "chown", "-R", "nobody", ".").expectExit(0);
    }
    Command.start(
            folder,
            user,
            bin.resolve("initdb"),
            "-D",
            "data",
            "-U",
            "snbkit",
            "--pwfile=password",
            "--auth=" + authentication,
            "--no-locale",
            // Text sorts as in English, so that SQL that relies on binary order fails.
            "--locale-provider=icu",
            "--icu-locale=en-US",
            "--encoding=UTF8",
            "--no-sync")
        .expectExit(0);
    List<Object> control = List.of(bin.resolve("pg_ctl"), "-D", "data", "--wait");
    String options =
        "-p %s -c listen_addresses=127.0.0.1 -c unix_socket_directories=".formatted(server.port);
    server.start =
        () -> {
          Command.start(folder, user, control, "-l", "server.log", "-o", options, "start")
              .expectExit(0);
          server.stop =
              () -> Command.start(folder, user, control, "-m", "immediate", "stop").expectExit(0);
        };
    server.takeBack();
    server.foregroundCommand =
        "%s '%s' -D '%s' %s"
            .formatted(
                String.join(" ", user), bin.resolve("postgres"), folder.resolve("data"), options);
    return server;
  }

  public static LocalDatabase mariaDb() throws Exception {
    Path daemon = find("MariaDB", "mariadbd", Path.of("/usr/sbin"));
    Path install = find("MariaDB", "mariadb-install-db", Path.of("/usr/bin"));
    LocalDatabase server = new LocalDatabase("mariadb");
    Path folder = server.scratch.path;
    List<String> common =
        new ArrayList<>(List.of("--no-defaults", "--datadir=" + folder.resolve("data")));
    // A server that starts deletes the temporary tables that it finds, also those of another.
    common.add("--tmpdir=" + folder);
    if (ROOT) {
      common.add("--user=root");
    }
    Command.start(folder, install, common, "--skip-test-db", "--skip-name-resolve").expectExit(0);
    Path init =
        Files.writeString(
            folder.resolve("init.sql"),
            """
            CREATE DATABASE snbkit;
            GRANT ALL ON *.* TO snbkit@'127.0.0.1' IDENTIFIED BY '%s' WITH GRANT OPTION;
            """
                .formatted(PASSWORD));
    Command running =
        Command.start(
            folder,
            daemon,
            common,
            "--bind-address=127.0.0.1",
            "--port=" + server.port,
            "--socket=" + folder.resolve("socket"),
            "--skip-name-resolve",
            "--init-file=" + init,
            // The default differs between versions, and the matrix is for this value.
            "--loose-innodb-snapshot-isolation=OFF");
    server.stop = running;
    running.await(Pattern.compile("ready for connections"));
    return server;
  }

  /** On the PATH, or below the folder where Debian puts it. */
  static Path find(String product, String program, Path debian) throws IOException {
    List<Path> candidates = new ArrayList<>();
    Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .forEach(dir -> candidates.add(Path.of(dir, program)));
    if (Files.isDirectory(debian)) {
      try (Stream<Path> files = Files.walk(debian, 3)) {
        files.filter(file -> file.endsWith(program)).forEach(candidates::add);
      }
    }
    Optional<Path> found = candidates.stream().filter(Files::isExecutable).findFirst();
    requireInstalled(found.isPresent(), product, program);
    return found.orElseThrow().toRealPath();
  }

  static void requireInstalled(boolean isThere, String product, String file) {
    String missing = "the %s server is not installed: there is no %s".formatted(product, file);
    assertThat(isThere || !Boolean.getBoolean("snbkit.requireServers")).as(missing).isTrue();
    assumeTrue(isThere, missing);
  }

  /** Stops PostgreSQL, and returns a shell command that runs it in the foreground. */
  public String handOver() throws Exception {
    stop.close();
    stop = () -> {};
    return foregroundCommand;
  }

  /** Starts PostgreSQL again after {@link #handOver}. */
  public void takeBack() throws Exception {
    start.close();
  }

  /** The JDBC URL, with the user and the password. */
  public String url() {
    return address() + "?user=snbkit&password=" + PASSWORD;
  }

  public String address() {
    return "jdbc:%s://127.0.0.1:%s/%s"
        .formatted(scheme, port, scheme.equals("mariadb") ? "snbkit" : "postgres");
  }

  @Override
  public void close() throws Exception {
    stop.close();
    scratch.close();
  }
}
