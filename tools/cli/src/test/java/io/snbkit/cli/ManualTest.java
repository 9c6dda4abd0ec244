package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import io.snbkit.testkit.manual.ManualSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What can be checked of the manual and the help without running their commands. */
@Slow
class ManualTest {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

  static List<String> pages() throws IOException {
    return ManualSample.pages();
  }

  static Set<String> commands() {
    return Commands.all().keySet();
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(each -> each.group(1)).toList();
  }

  private static void assertParses(String command) {
    String[] words =
        WORD.matcher(command.replaceFirst(" +#.*", ""))
            .results()
            .skip(1)
            .map(MatchResult::group)
            .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
            .toArray(String[]::new);
    assertThatCode(() -> Main.commandLine().parseArgs(words))
        .as(command)
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachHelpHasExamplesThatParse(String command) {
    String help = Run.line(command + " --help").expect(0).out();
    assertThat(Run.line("help " + command).expect(0).out()).isEqualTo(help);
    List<String> examples =
        found("(?m)^  (snbkit .*)", help.split("Examples?:")[1].replaceAll("\\\\\\R *", ""));
    assertThat(examples).isNotEmpty().allMatch(each -> each.startsWith("snbkit " + command));
    examples.forEach(ManualTest::assertParses);
    assertThat(help.split("Examples?:")[1].replaceAll("\\\\\\R *", "").strip().lines())
        .as("no example is wrapped, which would spoil a copy")
        .hasSameSizeAs(examples);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachSampleIsOfAKindThatTheBuildRuns(String page) throws IOException {
    List<ManualSample> samples = ManualSample.on(page);
    assertThat(found("(?m)^ *(```)", Files.readString(TestPaths.inCheckout(page))))
        .hasSize(2 * samples.size());
    for (ManualSample sample : samples) {
      switch (sample.language()) {
        case "sh" -> {
          assertThat(sample.mark()).as(sample.text()).isIn("", "needs", "run by");
          if (sample.mark().equals("needs")) {
            assertThat(sample.detail()).isIn("driver", "downloads", "longTests");
          }
          sample.commands().stream()
              .filter(line -> line.startsWith("./snbkit "))
              .forEach(ManualTest::assertParses);
        }
        case "java" ->
            assertThat(examples())
                .as(sample.text())
                .anyMatch(code -> code.contains(tokens(sample.text())));
        case "text" -> assertThat(sample.mark()).isEmpty();
        default -> assertThat(sample.mark()).as(sample.text()).isEqualTo("file");
      }
    }
  }

  private static String tokens(String java) {
    return java.replaceAll("\\s+", "");
  }

  /** The sources that the tests of junit, and the example project, compile and run. */
  private static List<String> examples() throws IOException {
    List<String> sources = new ArrayList<>();
    for (String place : List.of("docs/examples", "examples/src")) {
      try (Stream<Path> files = Files.walk(TestPaths.inCheckout(place))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
          sources.add(tokens(Files.readString(file)));
        }
      }
    }
    return sources;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsSomewhere(String page) throws IOException {
    Path file = TestPaths.inCheckout(page);
    for (String link : found("]\\((?!https?:)([^)]+)\\)", Files.readString(file))) {
      String[] parts = link.split("#");
      Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
      assertThat(target).as(link).exists();
      if (parts.length > 1) {
        assertThat(found("(?m)^#+ (.*)", Files.readString(target)))
            .map(
                title ->
                    title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
            .as(link)
            .contains(parts[1]);
      }
    }
  }

  @Test
  void theReadmeListsEveryPageAndTheManualEveryCommand() throws IOException {
    assertThat(
            found(
                "(?m)^\\| \\[[^]]+]\\((docs/[^)#]+)",
                Files.readString(TestPaths.inCheckout("README.md"))))
        .containsExactlyInAnyOrderElementsOf(pages().subList(1, pages().size()));
    assertThat(
            found(
                "(?m)^\\| `((?:bi )?[a-z]+)[ `]",
                Files.readString(TestPaths.inCheckout("docs/commands.md"))))
        .containsAll(commands().stream().filter(name -> !name.equals("bi")).toList());
  }
}
