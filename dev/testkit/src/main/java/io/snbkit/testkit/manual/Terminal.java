package io.snbkit.testkit.manual;

import static java.util.stream.Collectors.joining;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FreePorts;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Types the samples of one page into a shell, in a folder that looks like the checkout. Only the
 * ports and the database's address are changed.
 */
public final class Terminal implements AutoCloseable {
  private static final Pattern ASSIGNMENT = Pattern.compile("(export )?[A-Z_]+=\\S+( +#.*)?");
  private static final Pattern SERVER =
      Pattern.compile("\\./snbkit serve |python3? .*_server\\.py");
  private static final Pattern EXIT_CODE = Pattern.compile(" +# exits with ([0-9])( if )?.*");
  private static final String POSTGRES_URL = "jdbc:postgresql://127.0.0.1:5432/snb?user=me";
  private static final String MARIADB_URL = "jdbc:mariadb://127.0.0.1:3306/snb?user=me";
  private static final String POSTGRES_START = "'postgres -D /srv/snb'";
  private static final String SAMPLE_ANSWERS =
      "tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv";

  private final Path folder;
  private final int httpPort;
  private final int grpcPort;
  private String variables = "";
  private Command server;
  private LocalDatabase postgres;
  private LocalDatabase mariaDb;
  private boolean handedOver;

  /** Every page but the README counts on the sample and the answers that the README makes. */
  public static Terminal forPage(String page, Path folder) throws IOException {
    if (!page.equals("README.md")) {
      Path sample = folder.resolve("data/sample");
      Generator.SAMPLE.write(sample, Progress.NONE);
      Files.copy(TestPaths.inCheckout(SAMPLE_ANSWERS), sample.resolve("validation_params.csv"));
    }
    return new Terminal(folder);
  }

  private Terminal(Path folder) throws IOException {
    this.folder = folder;
    httpPort = FreePorts.reserve();
    grpcPort = FreePorts.reserve();
    for (String name : List.of("docs", "protocol", "driver", "connector-grpc", "tools")) {
      Files.createSymbolicLink(folder.resolve(name), TestPaths.inCheckout(name));
    }
    Path properties = Files.createDirectory(folder.resolve("properties"));
    try (Stream<Path> files = Files.list(TestPaths.inCheckout("properties"))) {
      for (Path file : files.toList()) {
        Files.writeString(
            properties.resolve(file.getFileName()), withOwnPorts(Files.readString(file)));
      }
    }
    script(
        "snbkit",
        """
        case $1 in
          serve) set -- "$@" --http-port %s --grpc-port %s ;;
          driver | tune) set -- "$@" %s ;;
        esac
        exec %s "$@"
        """
            .formatted(
                httpPort,
                grpcPort,
                String.join(" ", Command.shortDriverFlags()),
                Command.snbkit().stream().map(word -> "'" + word + "'").collect(joining(" "))));
  }

  private void script(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), "#!/bin/sh\n" + text + "\n")
        .toFile()
        .setExecutable(true);
  }

  private String withOwnPorts(String text) {
    return text.replaceAll("(?<=:|data/own )10000\\b", String.valueOf(httpPort))
        .replaceAll("(?<=:|data/own )21021\\b", String.valueOf(grpcPort));
  }

  /** Saves a sample that is marked as a file, and runs a shell sample that nothing else runs. */
  public void enter(ManualSample sample) throws Exception {
    if (sample.mark().equals("file")) {
      Path file = folder.resolve(sample.detail());
      Files.createDirectories(file.getParent());
      Files.writeString(file, withOwnPorts(sample.text()));
    } else if (sample.language().equals("sh") && !sample.mark().equals("run by")) {
      for (String command : sample.commands()) {
        type(withOwnDatabase(withOwnPorts(command)));
      }
    }
  }

  /** How often a page's samples are typed into one folder. A script must be able to run again. */
  public static int passes() {
    return LongTests.areWanted() ? 2 : 1;
  }

  /** Does what a reader would before typing the page again, and removes no file. */
  public void startOver() throws Exception {
    stopServer();
    if (handedOver) {
      postgres.takeBack();
      handedOver = false;
    }
  }

  private String withOwnDatabase(String command) throws Exception {
    if (command.contains(POSTGRES_URL)) {
      postgres = postgres == null ? LocalDatabase.postgres() : postgres;
      return command.replace(POSTGRES_URL, postgres.url());
    }
    if (command.contains(MARIADB_URL)) {
      mariaDb = mariaDb == null ? LocalDatabase.mariaDb() : mariaDb;
      return command.replace(MARIADB_URL, mariaDb.url());
    }
    if (command.contains(POSTGRES_START)) {
      stopServer();
      script("postgres", "exec " + postgres.handOver());
      handedOver = true;
      return command.replace(POSTGRES_START, "./postgres");
    }
    return command;
  }

  private void type(String command) throws Exception {
    if (ASSIGNMENT.matcher(command).matches()) {
      variables += command + "\n";
      return;
    }
    boolean crashesItsOwn = command.contains(" --start '");
    boolean serves = !crashesItsOwn && SERVER.matcher(command).find();
    if (serves || crashesItsOwn) {
      stopServer();
    }
    if (serves) {
      // This is the reader's second terminal.
      server = start("exec env " + command);
      server.await(Pattern.compile("(?m)^ready "));
    } else {
      Matcher code = EXIT_CODE.matcher(command);
      if (code.find() && code.group(2) != null) {
        start(code.replaceFirst(" || [ \\$? = $1 ]")).expectExit(0);
      } else {
        start(command).expectExit(code.find(0) ? Integer.parseInt(code.group(1)) : 0);
      }
    }
  }

  /** With -x the output, which a failure quotes, begins with the command. */
  private Command start(String command) throws IOException {
    return Command.start(folder, "sh", "-exc", variables + command);
  }

  private void stopServer() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  @Override
  public void close() throws Exception {
    stopServer();
    if (postgres != null) {
      postgres.close();
    }
    if (mariaDb != null) {
      mariaDb.close();
    }
  }
}
