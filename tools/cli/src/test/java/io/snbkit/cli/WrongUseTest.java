package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives every option of every command each wrong value of its kind. */
class WrongUseTest {
  /** Right uses that end at once, mostly because nothing answers at {dead} or {busy} is taken. */
  private static final List<String> LINES =
      List.of(
          "demo --out {blocked}",
          "check --data {data} --target http://{dead} --out {new}",
          "init {new} --url jdbc:sqlite:snb.db",
          "generate --out {blocked} --persons 10",
          "convert --data {data} --out {blocked}",
          "parameters --data {data} --out {blocked}",
          "load --data {data} --target embedded:{junk}",
          "reset --target http://{dead}",
          "serve --data {data} --http-port {busy} --grpc-port {busy}",
          "serve --backend http://{dead} --http-port {busy} --grpc-port {busy}",
          "query --target http://{dead} IS1 personId=1",
          "validate --params {answers} --target http://{dead}",
          "validate --params {answers} --data {data}",
          "record --data {data} --out {new} --target http://{dead}",
          "compare --data {data} --target http://{dead} --against http://{dead}/other",
          "acid --target http://{dead}",
          "acid --check-history {answers}",
          "durability --data {data} --start false --target http://{dead}",
          "durability --data {data} --journal {answers} --target http://{dead}",
          "bench --data {data} --target http://{dead} --out {new} --operations 10",
          "calibrate --sync-dir {blocked}",
          "driver -P {keys}",
          "doctor -P {keys}",
          "plan --data {data} -P {keys} --tcr 0.01 --warmup 1s --window 1s --out {new}",
          "tune --data {data} --target http://{dead}",
          "report {results} --trial",
          "bi",
          "bi demo --out {blocked}",
          "bi generate --out {blocked}",
          "bi validate --expected {blank} --actual {junk}",
          "bi validate --expected {blank} --data {bi} --params {bi}/parameters",
          "bi run --data {bi} --params {folder} --out {new}");

  private static final List<String> PATHS =
      List.of("{blocked}", "{new}/missing", "{junk}", "{blank}", "{folder}", "{long}");
  private static final List<String> NUMBERS =
      List.of("-1", "0", "1e400", "NaN", "2147483647", "9223372036854775807", "many", "");
  private static final List<String> URLS =
      List.of(
          "",
          "{dead}",
          "http://",
          "http://[",
          "grpc://{dead}:1",
          "http://{dead},",
          "http://{dead}?readTimeout=soon",
          "http://{dead}/%",
          "ftp://{dead}",
          "embedded:",
          "embedded:{junk}",
          "embedded:{folder}",
          "ldbc:{junk}",
          "jdbc:oracle:thin",
          "jdbc:postgresql://{dead}x/snb",
          "jdbc:mariadb://{dead}x/snb",
          "bolt://{dead}x",
          "bolt:");
  private static final List<String> WORDS = List.of("", ",", "%s%n", "IC99", "-1");

  /** One class reads each of these for every command, so query and demo stand for the rest. */
  private static final Set<String> SHARED =
      Set.of("--json", "--junit", "--semantics", "--classpath", "--token-file", "--ca-file");

  /** These have no late fault to end them: a right value would start the whole work. */
  private static final Map<String, List<String>> ONLY_THESE =
      Map.of(
          "demo --out", List.of("{junk}", "{long}"),
          "bi demo --out", List.of("{junk}", "{long}"),
          "bi generate --out", List.of("{junk}", "{long}"),
          "calibrate --sync-dir", List.of("{junk}", "{long}", "{new}/missing"),
          "serve --http-port", List.of("-1", "65536", "many"),
          "serve --grpc-port", List.of("-1", "65536", "many"),
          "serve --host", List.of("[", "[::"),
          "durability --start", List.of("'"),
          "tune --reset", List.of("'"));

  @TempDir static Path root;
  private static DeadPort dead;
  private static ServerSocket busy;

  @BeforeAll
  static void prepare() throws IOException {
    dead = new DeadPort();
    busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    for (String line :
        List.of(
            "generate --out {data} --persons 20",
            "record --data {data} --out {answers} --count 29",
            "bench --data {data} --target embedded:{data} --out {results} --operations 50")) {
      Run.of(filled(List.of(line.split(" ")))).expect(0);
    }
    BiGenerator.write(root.resolve("bi"), BiGenerator.DEFAULT_SEED);
    Files.writeString(
        root.resolve("keys"), "db=io.snbkit.http.HttpDb\nurl=http://" + dead.address());
  }

  @AfterAll
  static void release() throws IOException {
    dead.close();
    busy.close();
  }

  static List<String> lines() {
    return LINES;
  }

  private static String commandOf(String line) {
    return line.replaceFirst("^((bi )?\\w+).*", "$1");
  }

  @Test
  void everyCommandHasALine() {
    assertThat(LINES.stream().map(WrongUseTest::commandOf).collect(Collectors.toSet()))
        .isEqualTo(Commands.all().keySet());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "IC99",
        "IS1 --format json",
        "IC1 personId=1",
        "IS1 personId",
        "IS1 personId=",
        "IS1 =1",
        "IS1 personId=1e99",
        "IS1 personId=1 personId=2",
        "IC1 personId=1 firstName=a limit=-1",
        "IC2 personId=1 maxDate=2012-13-45",
        "IC2 personId=1 maxDate=+999999999-01-01",
        "IC3 personId=1 countryXName=a countryYName=b startDate=0 durationDays=-1",
        "IU4 forumId=1 forumTitle=a creationDate=0 moderatorId=1 tagIds=1;x"
      })
  void wrongParametersOfAQueryAreBadInput(String parameters) throws IOException {
    String line = "query --target http://{dead} " + parameters;
    assertThat(Run.of(filled(List.of(line.split(" ")))).expect(2).err()).startsWith("snbkit: ");
  }

  @Slow
  @ParameterizedTest
  @MethodSource("lines")
  void noWrongValueGivesAStackTrace(String line) throws IOException {
    List<String> words = List.of(line.split(" "));
    CommandSpec command = Commands.all().get(commandOf(line)).getCommandSpec();
    SoftAssertions all = new SoftAssertions();
    for (List<String> wrong : wrongUses(command, words)) {
      Run run = Run.of(filled(wrong));
      all.assertThat(run.out() + run.err())
          .as("%s", wrong)
          .isNotBlank()
          .doesNotContain("\tat ", "internal error")
          .doesNotContainPattern("\\w+(Exception|Error)\\b");
    }
    all.assertAll();
  }

  private static List<List<String>> wrongUses(CommandSpec command, List<String> words) {
    String commandName = commandOf(String.join(" ", words));
    List<List<String>> uses = new ArrayList<>();
    for (OptionSpec option : command.options()) {
      String name = option.longestName();
      int at = words.indexOf(name);
      if (SHARED.contains(name) && !commandName.equals("query") && !commandName.equals("demo")) {
        continue;
      }
      for (String value : ONLY_THESE.getOrDefault(commandName + " " + name, wrongValues(option))) {
        List<String> use = new ArrayList<>(words);
        if (at >= 0) {
          use.set(at + 1, value);
        } else {
          use.add(name);
          Stream.generate(() -> value).limit(option.arity().min()).forEach(use::add);
        }
        uses.add(use);
      }
    }
    return uses;
  }

  private static List<String> wrongValues(OptionSpec option) {
    if (option.arity().max() == 0) {
      return List.of();
    }
    String label = option.paramLabel();
    if (Set.of("FILE", "DIR", "DATA", "OTHER", "JARS").contains(label)) {
      return PATHS;
    }
    if (Set.of("N", "X", "SECONDS", "MILLIS", "TIME", "PERCENT", "AMOUNT", "SF").contains(label)) {
      return NUMBERS;
    }
    return label.equals("URL") ? URLS : WORDS;
  }

  /** Each use gets files of its own, since it may overwrite them. */
  private static Object[] filled(List<String> words) throws IOException {
    Path own = Files.createTempDirectory(root, "use");
    byte[] junk = new byte[2000];
    new Random(1).nextBytes(junk);
    Map<String, Object> values =
        Map.ofEntries(
            Map.entry("dead", dead.address()),
            Map.entry("busy", busy.getLocalPort()),
            Map.entry("data", root.resolve("data")),
            Map.entry("bi", root.resolve("bi")),
            Map.entry("answers", root.resolve("answers")),
            Map.entry("results", root.resolve("results")),
            Map.entry("keys", root.resolve("keys")),
            Map.entry("new", own.resolve("new")),
            Map.entry("junk", Files.write(own.resolve("junk"), junk)),
            Map.entry("blank", Files.createFile(own.resolve("blank"))),
            Map.entry("folder", Files.createDirectory(own.resolve("folder"))),
            Map.entry("blocked", own.resolve("blank/below")),
            Map.entry("long", own.resolve("n".repeat(300))));
    List<String> filled = new ArrayList<>(words);
    values.forEach(
        (name, value) ->
            filled.replaceAll(word -> word.replace("{" + name + "}", value.toString())));
    return filled.toArray();
  }
}
